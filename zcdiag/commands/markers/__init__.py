"""`zcdiag markers`: a search for ZeroClaw's markers."""
