"""A static web edition, and its IIIF manifests."""
