"""`zcdiag watch`: follows an install, and reports each turn that needs a person."""
