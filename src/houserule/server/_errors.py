"""Refusals, each with its HTTP status. Any other `HouseruleError` is bad input: 422."""

from houserule.engine import HouseruleError, Voice


class RefusalError(HouseruleError):
    status = 422
    code = "invalid"


class TokenError(RefusalError):
    status, code = 401, "token"


class ForbiddenError(RefusalError):
    status, code = 403, "forbidden"


class PasswordError(RefusalError):
    status, code = 403, "password"


class MissingError(RefusalError):
    status, code = 404, "missing"


class ConflictError(RefusalError):
    status, code = 409, "conflict"


class StaleError(RefusalError):
    status, code = 409, "stale"


class PausedError(RefusalError):
    status, code = 409, "paused"


class SizeError(RefusalError):
    status, code = 413, "size"


class RateError(RefusalError):
    status, code = 429, "rate"


class StorageError(RefusalError):
    status, code = 503, "storage"


class BusyError(RefusalError):
    status, code = 503, "busy"


def explain(error: HouseruleError, voice: Voice) -> tuple[int, dict[str, str]]:
    """The status and the body of a refusal."""
    kind = type(error) if isinstance(error, RefusalError) else RefusalError
    return kind.status, {"error": kind.code, "detail": voice.error(error)}
