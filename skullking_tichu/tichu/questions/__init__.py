"""The rulings that need no game."""
