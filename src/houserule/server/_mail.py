"""Hands a mail to the operator's mail server."""

import smtplib
import ssl
from base64 import b64encode
from email.message import EmailMessage
from email.utils import formatdate, make_msgid

from houserule.server._config import Config, MailServer

_TIMEOUT = 10
_AUTHENTICATED = 235


def send_mail(config: Config, domain: str | None, to: str, subject: str, text: str) -> None:
    if not config.smtp:
        raise smtplib.SMTPException("this server no longer sends mail")
    mail, server = EmailMessage(), MailServer.read(config.smtp)
    # A name could pose as an encoded word, which the header would decode.
    mail["From"], mail["To"], mail["Subject"] = config.mail_from, to, subject.replace("=?", "= ?")
    mail["Date"], mail["Message-ID"] = formatdate(), make_msgid(domain=domain)
    mail["Auto-Submitted"] = "auto-generated"
    mail.set_content(text, cte="quoted-printable")
    with _connect(server) as link:
        if server.scheme == "smtp+starttls" or (server.scheme == "smtp" and server.user):
            link.starttls(context=ssl.create_default_context())
        if server.user:
            _log_in(link, server)
        link.send_message(mail)


def _connect(server: MailServer) -> smtplib.SMTP:
    if server.scheme == "smtps":
        return smtplib.SMTP_SSL(server.host, server.port or 465, timeout=_TIMEOUT, context=ssl.create_default_context())
    return smtplib.SMTP(server.host, server.port or (587 if server.scheme == "smtp+starttls" else 25), timeout=_TIMEOUT)


def _log_in(link: smtplib.SMTP, server: MailServer) -> None:
    if (server.user + server.password).isascii():
        link.login(server.user, server.password)
        return
    link.ehlo_or_helo_if_needed()  # smtplib's own login knows only ASCII, where RFC 4616 has UTF-8
    code, answer = link.docmd("AUTH PLAIN", b64encode(f"\0{server.user}\0{server.password}".encode()).decode())
    if code != _AUTHENTICATED:
        raise smtplib.SMTPAuthenticationError(code, answer)
