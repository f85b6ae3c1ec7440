"""A mitre."""

MITRE = '<path d="M0-13q9 8 8 15l-2 10h-12l-2-10q-1-7 8-15z"/><path d="M0-6v11M-4-2h8M-6 8h12" stroke="#fff" stroke-width="1.8"/>'
