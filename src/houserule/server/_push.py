"""Web Push: a notice that the browser's own push service carries to a device, encrypted for that device alone."""

import json
import re
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from houserule.server._errors import RefusalError
from houserule.server._tables.model import Subscription

_KNOWN_SERVICE = re.compile(
    r"https://(fcm\.googleapis\.com|([a-z0-9-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))"
)
_ENDPOINT = re.compile(r"(?P<site>https?://(?P<host>[a-z0-9.:-]+))/[!-~]{1,2000}")
_TIMEOUT = 10
_KEEP_SECONDS = 7 * 24 * 3600
_GONE = (404, 410)
_AUTH_BYTES = 16


def new_secret() -> str:
    return secrets.token_hex(31)  # below the curve's order


class Push:
    """`secret` is the server's, by which a push service knows it. `site` tells the service whom to complain to."""

    def __init__(self, secret: str, site: str, more_hosts: Sequence[str]) -> None:
        self._key = ec.derive_private_key(int(secret, 16), ec.SECP256R1())
        self._contact, self._more_hosts = f"https://{urlsplit(site).hostname}", [host.lower() for host in more_hosts]
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = urlsafe_b64encode(point).decode().rstrip("=")

    def read(self, endpoint: str, keys: dict[str, str]) -> Subscription:
        if not self._allows(endpoint):
            raise RefusalError("This server does not know your browser's push service.")
        try:
            point, auth = (urlsafe_b64decode(keys.get(name, "")[:200] + "==") for name in ("p256dh", "auth"))
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            auth = b""
        if len(auth) != _AUTH_BYTES:
            raise RefusalError("The subscription's keys are not valid.")
        return Subscription(
            endpoint=endpoint, p256dh=urlsafe_b64encode(point).decode(), auth=urlsafe_b64encode(auth).decode()
        )

    def send(self, to: Subscription, topic: str, message: dict[str, str]) -> bool:
        """False if the subscription is dead; other failures raise OSError. A message replaces one of its topic."""
        from py_vapid import Vapid  # type: ignore[import-untyped]
        from pywebpush import WebPushException, webpush  # type: ignore[import-untyped]
        from requests import Session

        if not self._allows(to.endpoint):
            return False
        with Session() as session:
            session.max_redirects = 0  # one could lead to any host
            try:
                webpush(
                    {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                    json.dumps(message),
                    Vapid(self._key, conf={"no-strict": True}),
                    {"sub": self._contact},
                    timeout=_TIMEOUT,
                    ttl=_KEEP_SECONDS,
                    headers={"Topic": topic, "Urgency": "high"},
                    requests_session=session,
                )
            except WebPushException as error:
                if error.response.status_code in _GONE:
                    return False
                raise OSError(f"the push service answered {error.response.status_code}") from None
            except OSError as error:  # its text would put the endpoint, which is a secret, into the log
                raise OSError(f"the push service was not reached: {type(error).__name__}") from None
        return True

    def _allows(self, endpoint: str) -> bool:
        found = _ENDPOINT.fullmatch(endpoint)
        return found is not None and bool(_KNOWN_SERVICE.fullmatch(found["site"]) or found["host"] in self._more_hosts)
