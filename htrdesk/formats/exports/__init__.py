"""The other export formats, and what all exports share."""
