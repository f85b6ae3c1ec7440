"""Fits weights by self-play."""
