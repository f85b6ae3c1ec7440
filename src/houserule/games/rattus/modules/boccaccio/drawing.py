"""An open book."""

BOOK = '<path d="M-1-6q-5-4-11-2V8q6-2 11 2zM1-6q5-4 11-2V8q-6-2-11 2z"/><path d="M-9-4l6 1M-9 0l6 1M-9 4l6 1M9-4L3-3M9 0L3 1M9 4L3 5" stroke="#fff"/>'
