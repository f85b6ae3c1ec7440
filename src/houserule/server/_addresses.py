"""Where the server listens, which address goes into links, and which pages may call it."""

import ipaddress
import socket
import sys
from dataclasses import dataclass
from urllib.parse import urlsplit

import idna
import ifaddr
from starlette.requests import HTTPConnection

from houserule import HouseruleError
from houserule.server._config import Config

_BACKLOG = 4096
_ANY = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_DOCUMENTATION_ADDRESS = "192.0.2.1"


@dataclass(frozen=True)
class Addresses:
    """`local` works on this machine. `lan` and `public` are for friends, and empty where there is none.

    `others` are the rest of this machine's addresses, of which friends may need one in place of `lan`.
    """

    local: str
    lan: str = ""
    public: str = ""
    others: tuple[str, ...] = ()

    @property
    def for_friends(self) -> str:
        return self.public or self.lan or self.local

    def for_links(self, request: HTTPConnection) -> str:
        """The address that a request came to, unless that would be of no use to a friend."""
        if self.public or (self.lan and _is_loopback(request.url.hostname or "")):
            return self.for_friends
        return f"{request.url.scheme}://{request.url.netloc}"

    def allows_origin(self, origin: str, host: str) -> bool:
        """With a public address, a page may come from there or from a bare address, but from no other name."""
        try:
            page = urlsplit(origin.lower())
        except ValueError:
            return False
        if self.public and _plain(origin) == _plain(self.public):
            return True
        return page.netloc == host.lower() and (not self.public or _is_bare(page.hostname or ""))


def listen(config: Config) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(config.host, config.port, type=socket.SOCK_STREAM)[0]
        listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        try:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
            listener.bind(address)
            listener.listen(_BACKLOG)
        except OSError:
            listener.close()
            raise
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise HouseruleError(
            f"Cannot listen on {config.host}, port {config.port}: {cause}. Choose another with --port or --host."
        ) from None
    return listener


def addresses_of(config: Config, port: int) -> Addresses:
    public = _in_ascii(config.public_url.rstrip("/"))
    if config.host in _ANY:
        lan, hosts = _lan_host(), (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
        others = (host for host in hosts if isinstance(host, str) and host != lan and not _is_loopback(host))
        return Addresses(
            _url(_ANY[config.host], port), _url(lan, port), public, tuple(_url(each, port) for each in others)
        )
    local = _url(config.host, port)
    return Addresses(local, "" if _is_loopback(config.host) else local, public)


def _in_ascii(url: str) -> str:
    """As a browser sends it."""
    if url.isascii():
        return url
    parts = urlsplit(url)
    try:
        host = idna.encode(parts.hostname or "", uts46=True).decode()
    except idna.IDNAError as error:
        raise HouseruleError("The public URL's host is not valid: {cause}", cause=error) from None
    return f"{parts.scheme}://{host}:{parts.port}" if parts.port else f"{parts.scheme}://{host}"


def _lan_host() -> str:
    """The address of the interface with the default route. Connecting a UDP socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect((_DOCUMENTATION_ADDRESS, 9))
        except OSError:  # a network with no way out
            return socket.gethostname()
        return str(probe.getsockname()[0])


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _plain(origin: str) -> str:
    return origin.lower().removesuffix(":443" if origin.lower().startswith("https") else ":80")


def _is_bare(host: str) -> bool:
    try:
        return host == "localhost" or bool(ipaddress.ip_address(host))
    except ValueError:
        return False


def _is_loopback(host: str) -> bool:
    return _is_bare(host) and (host == "localhost" or ipaddress.ip_address(host).is_loopback)
