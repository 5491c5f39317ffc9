"""`zcdiag resume`: finishes a broken turn in a new ZeroClaw process, whose model sees what already ran."""
