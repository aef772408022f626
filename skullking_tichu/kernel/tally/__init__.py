"""Rows in, integer sums out. The tables are declared apart from the compiled loops, so reading them needs no Numba."""
