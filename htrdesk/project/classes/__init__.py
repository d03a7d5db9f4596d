"""A teacher's classes, the piles of work that they hand in, and what is made of those."""
