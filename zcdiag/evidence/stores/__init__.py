"""Transcripts and the other stores of an install."""
