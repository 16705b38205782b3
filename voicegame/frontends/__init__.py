"""The ways in and out of a conversation: voice, terminal and picture page."""
