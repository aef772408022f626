"""Many games, played and tallied: the one place that sees both the kernel and the specification."""
