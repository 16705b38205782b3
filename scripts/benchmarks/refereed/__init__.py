"""Simulated children hold real cards, which the referee never sees, and slip now and then."""
