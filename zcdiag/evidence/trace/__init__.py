"""The runtime trace: its files, its rows, and the runs that they add up to."""
