"""Tests whether an endpoint streams as ZeroClaw expects, for `zcdiag probe`."""
