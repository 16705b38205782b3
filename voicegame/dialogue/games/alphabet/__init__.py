"""The alphabet game."""
