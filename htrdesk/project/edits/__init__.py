"""A person's edits. Each returns the Change that undoes it."""
