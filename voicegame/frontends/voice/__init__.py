"""Play by ear."""
