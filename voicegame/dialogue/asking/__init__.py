"""Putting a question until it is answered."""
