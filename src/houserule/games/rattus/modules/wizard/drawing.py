"""A hat, and a flask."""

HAT = '<path d="M-11 8q11-5 22 0q-11 5-22 0zM-6 6L1-12l6 3-3 1 2 14z"/>'
FLASK = '<circle r="11" fill="#d9a6f2" stroke="#5b2a86" stroke-width="1.6"/><path fill="#5b2a86" d="M-3-8h6v2h-1v3l5 8q0 3-3 3h-8q-3 0-3-3l5-8v-3h-1z"/>'
