from houserule import _groups  # noqa: F401
