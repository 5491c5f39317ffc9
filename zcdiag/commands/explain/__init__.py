"""`zcdiag explain`: what to tell the user of one turn."""
