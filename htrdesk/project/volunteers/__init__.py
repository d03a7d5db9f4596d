"""Pages that are handed out, and the work that comes back."""
