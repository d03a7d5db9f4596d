"""Fitting the recogniser to a writer."""
