"""Phrases to intents, and messages to sentences, driven by the locale folders."""
