"""The standard and the context model's evidence, put together."""
