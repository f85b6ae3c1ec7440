"""Stand-ins on loopback for what a server talks to: a mail server, a webhook, a push service, a proxy and PostgreSQL."""

import email
import email.policy
import http.client
import json
import os
import shutil
import socket
import socketserver
import subprocess
import tempfile
import threading
from base64 import urlsafe_b64encode
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler
from pathlib import Path

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


@contextmanager
def serving(handler):
    """Yields the mock, with its `address` and all that it has `received`."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), handler) as mock:
        mock.daemon_threads, mock.received = True, []
        mock.address = f"127.0.0.1:{mock.server_address[1]}"
        threading.Thread(target=mock.serve_forever, args=(0.05,), daemon=True).start()
        yield mock
        mock.shutdown()


class Mailbox(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 mock\r\n")
        for line in self.rfile:
            if line.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                content = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.received.append(email.message_from_bytes(content, policy=email.policy.default))
            self.wfile.write(b"221 bye\r\n" if line.upper().startswith(b"QUIT") else b"250 ok\r\n")


class Quiet(BaseHTTPRequestHandler):
    def body(self):
        return self.rfile.read(int(self.headers.get("Content-Length", 0)))

    def log_message(self, *_):
        pass


class Webhook(Quiet):
    def do_POST(self):
        self.server.received.append((self.path, json.loads(self.body())))
        busy = self.path.startswith("/busy") and [path for path, _ in self.server.received].count(self.path) == 1
        self.send_response(307 if self.path == "/moved" else 429 if busy else 204)
        self.send_header("Retry-After", "2")
        self.send_header("Location", "/followed")
        self.end_headers()


class PushService(Quiet):
    """Answers with the status that the path ends in."""

    def do_POST(self):
        self.server.received.append((self.path, self.headers, self.body()))
        self.send_response(int(self.path[-3:]))
        self.send_header("Location", "/followed/201")
        self.end_headers()


class Device:
    """A browser's end of a push subscription."""

    def __init__(self, service, status=201):
        self._service, self._path = service, f"/{os.urandom(8).hex()}/{status}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {
            name: urlsafe_b64encode(raw).decode().rstrip("=") for name, raw in (("p256dh", point), ("auth", self._auth))
        }
        self.subscription = {"endpoint": f"http://{service.address}{self._path}", "expirationTime": None, "keys": keys}

    def received(self):
        """The headers and the decrypted message of each push."""
        return [
            (headers, json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth)))
            for path, headers, body in self._service.received
            if path == self._path
        ]


class Proxy(Quiet):
    """Forwards to `server.port` from 127.0.0.2, as a TLS proxy would for the client in `X-Client`."""

    def do_POST(self):
        forwarded = {"X-Forwarded-For": self.headers["X-Client"], "X-Forwarded-Proto": "https"}
        with closing(
            http.client.HTTPConnection("127.0.0.1", self.server.port, source_address=("127.0.0.2", 0))
        ) as link:
            link.request("POST", self.path, self.body(), {**self.headers, **forwarded})
            reply = link.getresponse()
            self.send_response(reply.status)
            self.send_header("Content-Type", reply.headers["Content-Type"])
            self.end_headers()
            self.wfile.write(reply.read())


def postgres_programs():
    """The folder of PostgreSQL's server programs, if they are installed."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True), shutil.which("initdb")]
    return found[0] and Path(found[0]).parent


@contextmanager
def postgres_cluster():
    """A throwaway cluster. Yields its URL without a database's name."""
    programs, user = postgres_programs(), "nobody" if os.geteuid() == 0 else None
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with tempfile.TemporaryDirectory(prefix="houserule-postgres-") as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL, timeout=180)

        run("initdb", "--auth=trust", "--username=test", "--encoding=UTF8", "--no-locale", "--no-sync")
        run("pg_ctl", "-l", f"{folder}/log", "-o", f"-h 127.0.0.1 -p {port} -k {folder}", "--wait", "start")
        try:
            yield f"postgresql://test@127.0.0.1:{port}"
        finally:
            run("pg_ctl", "--mode=immediate", "--wait", "stop")
