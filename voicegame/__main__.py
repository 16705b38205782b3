"""`python -m voicegame`."""

import sys

from voicegame.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
