"""BrettspielWelt logs of Tichu games."""
