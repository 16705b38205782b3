"""The games in words and pictures, each in a folder of its own."""
