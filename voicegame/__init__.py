"""Card games that young children play by talking."""
