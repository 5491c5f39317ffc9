"""`zcdiag run`."""
