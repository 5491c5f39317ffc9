"""All that zcdiag knows of ZeroClaw itself."""
