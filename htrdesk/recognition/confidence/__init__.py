"""How likely each character is to be right."""
