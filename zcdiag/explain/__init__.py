"""Chooses a turn, reads as much history as its verdict needs, and works out what to tell the user."""
