"""`python -m dominokit`."""

import sys

from dominokit.cli import main

if __name__ == "__main__":
    sys.exit(main())
