"""A child's own world: what is kept in it, the greeting that recalls it, and visits to it."""
