"""What is kept on disk: settings, saved games, progress and decks."""
