"""Both games again, compiled for speed. It shares no rule logic with the specification, which checks it."""
