"""zcdiag's own record of an install: what `run` and `watch` saw."""
