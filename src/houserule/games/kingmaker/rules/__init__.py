"""The rules of the base game, a file for each subject."""
