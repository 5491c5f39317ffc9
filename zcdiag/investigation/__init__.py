"""Opens the evidence, finds the turn that is meant, and reads as much history as its verdict needs."""
