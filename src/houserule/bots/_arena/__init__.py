"""Plays bots against each other, and rates them."""
