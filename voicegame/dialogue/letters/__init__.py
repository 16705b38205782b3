"""Letter practice: what a child knows, what to ask next, and how to ask it fairly."""
