"""What the bots know of Rattus."""
