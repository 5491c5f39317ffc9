"""Follows an install and reports what needs a person, for `zcdiag watch`."""
