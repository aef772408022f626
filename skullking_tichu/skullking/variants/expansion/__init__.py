"""The 2025 expansion. Its cards are rows of `cards.STOCK`, and its rules in words are `clauses.expansion`.

Each module wraps the standard game's module of the same name, and leaves to it whatever holds no card of the expansion.
"""
