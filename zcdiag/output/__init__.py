"""Turns finished results into text. Nothing here decides anything."""
