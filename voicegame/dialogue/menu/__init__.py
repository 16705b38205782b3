"""The spoken menu, the players and their names."""
