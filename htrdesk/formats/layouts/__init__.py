"""PAGE and ALTO, read and written."""
