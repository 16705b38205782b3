"""Zassiette."""
