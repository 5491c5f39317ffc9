"""Runs ZeroClaw so that its turns are recorded whole, for `zcdiag run`."""
