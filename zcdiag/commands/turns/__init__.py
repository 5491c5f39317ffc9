"""`zcdiag turns`: the turns in a list or a summary."""
