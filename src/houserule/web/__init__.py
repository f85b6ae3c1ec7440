"""The pages and the browser client. They hold no rules and name no game; tables come through the HTTP API."""

from houserule.web._language import language
from houserule.web._site import mount

__all__ = ["language", "mount"]
