"""`zcdiag cost`: the price of a request."""
