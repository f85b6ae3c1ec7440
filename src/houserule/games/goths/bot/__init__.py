"""What the bots know about Goths Save the Queen."""
