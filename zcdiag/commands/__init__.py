"""A folder for each command, with its options, its work, its text and its JSON."""
