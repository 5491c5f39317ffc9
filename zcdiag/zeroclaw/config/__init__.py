"""ZeroClaw's config, read as ZeroClaw reads it. Nothing here knows of findings or output."""
