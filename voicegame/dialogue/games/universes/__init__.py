"""Universes Battle."""
