"""A collection's description, its scans and its index of names."""
