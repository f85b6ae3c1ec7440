"""A veil."""

VEIL = '<path d="M0-12q7 0 7 9l3 15h-20l3-15q0-9 7-9z"/><ellipse cy="-4" rx="3.4" ry="4" fill="#fff"/><path d="M-5 2q5 5 10 0l1 3q-6 5-12 0z" fill="#fff"/>'
