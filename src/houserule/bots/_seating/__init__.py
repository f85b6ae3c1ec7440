"""Any bot in a seat: ours, a package's, a file's, or a program."""
