"""The records that everything else passes around: pages, regions, lines, text and readings."""
