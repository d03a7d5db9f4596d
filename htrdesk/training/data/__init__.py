"""Ground truth, and batches made from it."""
