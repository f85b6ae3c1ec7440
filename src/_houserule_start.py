"""Starts the `houserule` command. It lies outside the package, so that Ctrl-C is quiet while that is still loading."""

import gc
import sys


def main() -> None:
    """Run the command line."""
    gc.set_threshold(20_000)  # loading makes many objects and little garbage
    try:
        from houserule import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
