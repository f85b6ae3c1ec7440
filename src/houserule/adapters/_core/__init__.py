"""The part of the adapters that is compiled."""
