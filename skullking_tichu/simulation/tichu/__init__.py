"""The Tichu kernel as runs see it: playing, the audit, built-in players on the specification, and advice."""
