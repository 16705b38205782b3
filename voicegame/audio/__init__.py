"""Samples, sound devices, filters and voice detection."""
