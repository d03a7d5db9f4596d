"""From posteriors to characters."""
