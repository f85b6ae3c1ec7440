"""Reads and checks the data files. It runs once for a rule set, so it is not compiled."""
