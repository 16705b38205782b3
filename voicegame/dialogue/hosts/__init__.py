"""One host per game: it words the events and turns intents into moves."""
