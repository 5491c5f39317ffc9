"""Whether a re-send is safe. All that can allow or block `safe` is in this folder."""
