"""Riddles."""
