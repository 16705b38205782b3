"""Sizes far above any real deck's. Past them, a file is refused before it costs time or memory."""

MEGABYTE = 1_000_000

FILE_BYTES = 5 * MEGABYTE
UNPACKED_BYTES = 10 * MEGABYTE
PACKED_FILES = 1000
ROWS = 10_000
COLUMNS = 100
CARDS = 2000
NAME_CHARACTERS = 80
ALIASES = 20
