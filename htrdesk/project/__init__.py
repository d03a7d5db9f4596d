"""Work that is kept: pages, corrections and writers."""
