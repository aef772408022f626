"""Skull King score sheets."""
