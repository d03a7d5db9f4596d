"""The published methods. They plug in from above, and nothing that users run depends on them."""
