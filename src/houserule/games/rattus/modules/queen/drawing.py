"""A tall crown."""

CROWN = '<path d="M-10-4l4 5 1-8 5 7 5-7 1 8 4-5-2 11H-8zM-8 8.5H8V11H-8z"/><circle cx="-5" cy="-9" r="1.8"/><circle cx="5" cy="-9" r="1.8"/><circle cy="-5" r="1.8"/>'
