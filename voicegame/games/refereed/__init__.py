"""Games played with printed cards. The referee holds none, and knows only what it has heard."""
