"""The costly half of reading a page."""
