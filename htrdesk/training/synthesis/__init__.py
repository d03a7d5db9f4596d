"""Made-up writing."""
