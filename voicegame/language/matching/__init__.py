"""What a typed line or a transcript means in a grammar."""
