"""`python -m pacnet` is the same as `pacnet`."""

import sys

from pacnet.cli import main

if __name__ == "__main__":
    sys.exit(main())
