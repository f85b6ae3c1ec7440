"""Starts the `houserule` command. It lies outside the package, so that Ctrl-C is quiet while that is still loading."""

import sys


def main() -> None:
    """Run the command line."""
    try:
        from houserule import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
