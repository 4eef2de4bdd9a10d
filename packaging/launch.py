"""Where a bundle starts."""

import multiprocessing
import sys

if __name__ == "__main__":
    # A worker process starts here too, and never comes back from this call.
    multiprocessing.freeze_support()
    from pacnet.cli import main

    sys.exit(main())
