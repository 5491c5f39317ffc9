"""The commands: each parses its options, calls the library and picks an exit status."""
