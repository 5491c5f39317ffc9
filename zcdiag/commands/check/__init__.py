"""Finds what is risky or mistaken in a config, and the fixes that are certainly right."""
