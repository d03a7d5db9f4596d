"""Learning a volume: from its typed lines, and from the models' own surest readings of the rest."""
