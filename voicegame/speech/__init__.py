"""The microphone, the recognisers, the voices and their model files."""
