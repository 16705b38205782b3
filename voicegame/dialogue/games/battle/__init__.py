"""The alphabet battle."""
