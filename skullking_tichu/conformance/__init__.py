"""Test the rules of another program, in any language, over JSON lines."""
