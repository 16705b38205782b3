"""The corpus of speech, and the fitting of the numbers that the game hears by."""
