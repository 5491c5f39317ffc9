"""Finds the risks in ZeroClaw's config, for `zcdiag config-check`."""
