"""The one path from a page to its text, and from that to a file."""
