"""The games that children play with printed cards, while the computer referees."""
