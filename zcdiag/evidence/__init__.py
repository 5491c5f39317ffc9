"""One reader per source. They know ZeroClaw's formats, and nothing of verdicts."""
