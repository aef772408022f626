"""Where Skull King's kernel meets its specification: runs, the audit and advice."""
