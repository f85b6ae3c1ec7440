"""A turban, and a diplomat's scroll."""

TURBAN = '<path d="M-8 10q-7-9 0-15q8-5 16 0q7 6 0 15zM0-3q-4-7 3-11q2 6-3 11z"/><path d="M-10 1q7 1 10 7q3-6 10-7M-6-5q5 2 6 6q1-4 6-6" fill="none" stroke="#fbf4e0"/><circle cy="2" r="2.2" fill="#fbf4e0"/>'
SCROLL = '<rect x="-10" y="-10" width="20" height="20" rx="2" fill="#ffe08a" stroke="#7a5200" stroke-width="1.6" transform="rotate(45)"/><path d="M-5-4h10M-5 0h10M-5 4h6" stroke="#7a5200" stroke-width="1.6"/>'
