"""The part of the lab that is compiled."""
