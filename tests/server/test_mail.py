"""Mail over TLS with a login, against a real mail server on loopback."""

import smtplib
import socket
import ssl
from contextlib import contextmanager

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from houserule.server._config import Config
from houserule.server._mail import send_mail


@pytest.fixture(scope="module")
def authority():
    return trustme.CA()


class Post:
    def __init__(self):
        self.logins, self.mails = [], []

    def log_in(self, _server, session, _envelope, _mechanism, login):
        self.logins.append((login.login.decode(), login.password.decode()))
        return AuthResult(success=login.password != b"wrong", handled=False)

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802
        self.mails.append(envelope.rcpt_tos)
        return "250 OK"


@contextmanager
def post_office(authority, tls):
    """`tls` is the name of aiosmtpd's option: `ssl_context` for smtps, `tls_context` for STARTTLS."""
    context, post = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), Post()
    authority.issue_cert("127.0.0.1").configure_cert(context)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        post.port = spare.getsockname()[1]
    options = {"auth_require_tls": tls == "tls_context", "ready_timeout": 60, **({tls: context} if tls else {})}
    office = Controller(post, "127.0.0.1", post.port, authenticator=post.log_in, server_hostname="post", **options)
    office.start()
    yield post
    office.stop()


def send(scheme, password, post):
    config = Config(
        database="", smtp=f"{scheme}://ann@example.org:{password}@127.0.0.1:{post.port}", mail_from="a@example.org"
    )
    send_mail(config, "example.org", "bo@example.org", "Your turn", "Text")


@pytest.fixture
def trusted(authority, monkeypatch):
    with authority.cert_pem.tempfile() as path:
        monkeypatch.setenv("SSL_CERT_FILE", path)
        yield authority


@pytest.mark.parametrize(
    ("scheme", "tls"),
    [("smtps", "ssl_context"), ("smtp+starttls", "tls_context"), ("smtp", "tls_context"), ("smtp+insecure", None)],
)
def test_any_password_logs_in(trusted, scheme, tls):
    passwords = ["a/b#c?d@e:f", "gehe\N{LATIN SMALL LETTER I WITH DIAERESIS}m"]
    with post_office(trusted, tls) as post:
        for password in passwords:
            send(scheme, password, post)
        assert (post.logins, post.mails) == (
            [("ann@example.org", each) for each in passwords],
            [["bo@example.org"]] * 2,
        )
        with pytest.raises(smtplib.SMTPAuthenticationError):
            send(scheme, "wrong", post)


@pytest.mark.parametrize(
    ("scheme", "tls"), [("smtp", None), ("smtp+starttls", "tls_context"), ("smtps", "ssl_context")]
)
def test_no_password_is_sent_in_the_clear_or_to_a_stranger(authority, scheme, tls):
    with post_office(authority, tls) as post, pytest.raises(OSError, match=r"STARTTLS|CERTIFICATE"):
        send(scheme, "secret", post)
    assert post.logins == []
