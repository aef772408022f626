"""Skull King, as an executable specification."""
