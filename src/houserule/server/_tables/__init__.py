"""What a table is and how it changes, with no storage and no network."""
