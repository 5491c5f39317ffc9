"""The command line: a module for each command, which only parses its options and prints."""
