"""What the one loop trains."""
