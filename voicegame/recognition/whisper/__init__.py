"""Whisper as a recogniser: it scores the phrases of the game against the sound."""
