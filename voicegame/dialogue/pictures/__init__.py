"""Each game's table and events as scenes and moments. Nothing here is spoken."""
