"""The rules of Tichu."""
