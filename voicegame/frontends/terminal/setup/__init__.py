"""Setting up, for the adult: the doctor and the voice check."""
