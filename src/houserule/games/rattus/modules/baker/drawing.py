"""A loaf."""

LOAF = '<path d="M-12 6q-1-13 12-13t12 13q-12 4-24 0z"/><path d="M-6-3l2 5M-1-4l2 5M4-3l2 5" stroke="#fff" stroke-width="1.6" stroke-linecap="round"/>'
