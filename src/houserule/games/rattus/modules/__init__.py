"""Further class cards for Rattus: one file or folder each."""
