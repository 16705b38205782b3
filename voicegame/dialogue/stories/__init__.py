"""The story that goes on, an episode at a time."""
