"""Runs a real `zeroclaw` against a local server that cuts the stream, and sees what it does."""
