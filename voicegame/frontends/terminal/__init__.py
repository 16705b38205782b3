"""The terminal beside the voice: captions out; keys, switches or piped lines in."""
