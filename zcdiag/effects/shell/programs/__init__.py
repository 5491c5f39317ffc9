"""What zcdiag knows about programs. Each module has a `PROGRAMS` table; the walker knows none of it."""
