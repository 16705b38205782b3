"""Universes Battle as a team."""
