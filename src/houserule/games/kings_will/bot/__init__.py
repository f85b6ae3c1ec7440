"""What the bots know about The King's Will."""
