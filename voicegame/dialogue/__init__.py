"""The conversation: an input goes in, effects come out. It does no I/O."""
