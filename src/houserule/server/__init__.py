"""Online tables: their storage, their routes and the process that serves them. It names no game.

Its public surface is the commands `serve`, `demo`, `backup` and `restore`, and the routes of docs/api.md.
"""

__all__: list[str] = []
