"""Why turns fail, and how to tell from an error's text."""
