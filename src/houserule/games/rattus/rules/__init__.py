"""The rules of Rattus, compiled."""
