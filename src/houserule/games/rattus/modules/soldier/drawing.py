"""A sword."""

SWORD = '<path d="M0-13l2.5 4V4H7v2.5H1.3V11h-2.6V6.5H-7V4h4.5V-9z"/><circle cy="11.5" r="2"/>'
