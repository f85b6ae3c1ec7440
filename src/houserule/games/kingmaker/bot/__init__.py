"""What the bots know about Kingmaker."""
