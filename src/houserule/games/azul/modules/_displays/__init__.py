"""What the special displays share: how they are placed, and how they look."""
