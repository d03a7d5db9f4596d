"""Transcribe any number of pages, on every core or on a cluster, and carry on after a kill."""
