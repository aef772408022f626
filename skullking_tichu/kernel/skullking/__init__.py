"""Skull King, compiled: the game for every option, and the built-in players."""
