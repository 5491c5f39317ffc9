"""Prove a shell command read-only, or say what it changes."""
