"""Where a bundle starts."""

import multiprocessing
import os
import sys


def give_children_the_systems_libraries() -> None:
    """A bot program or a file manager would break on ours. A second pacnet finds them again by itself."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original


if __name__ == "__main__":
    # A worker process starts here too, and never comes back from this call.
    multiprocessing.freeze_support()
    if sys.platform == "linux":
        give_children_the_systems_libraries()
    from pacnet.cli import main

    sys.exit(main())
