"""From sound to a guess: the listener and the two engines."""
