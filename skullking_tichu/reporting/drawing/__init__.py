"""Charts, drawn with Matplotlib but never through pyplot, so no window or global figure is made."""
