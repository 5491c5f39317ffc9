"""Shows what a real ZeroClaw does when a stream is cut, for `zcdiag drill`."""
