"""The model files: what exists, how it is fetched and where it is kept."""
