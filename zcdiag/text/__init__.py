"""All that leaves zcdiag as text: messages, redaction and the terminal."""
