"""A spade."""

SPADE = '<path d="M-4-12h8v2.4H1.2V0H6v6q0 4-6 6.5Q-6 10-6 6V0h4.8v-9.6H-4z"/>'
