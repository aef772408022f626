"""Rulings in sentences: the answer first, then the reason. No rule is decided here."""
