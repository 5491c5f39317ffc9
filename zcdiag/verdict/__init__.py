"""Whether a re-send is safe: a pure function of the turns and the user's rules."""
