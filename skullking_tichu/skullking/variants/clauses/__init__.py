"""The clauses of the other ways to play."""
