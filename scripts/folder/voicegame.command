#!/bin/sh
# The Finder opens this file in a terminal.
exec "$(/usr/bin/dirname "$0")/program/voicegame" "$@"
