"""Four-player Tichu and its built-in players, compiled."""
