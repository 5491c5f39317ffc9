"""`zcdiag done`."""
