"""A stand-in for the internet on loopback: a proxy that answers for the hosts given to it and refuses every other.

The page under test is the real build, with its real addresses and its real security policy.
"""

import base64
import gzip
import hashlib
import json
import mimetypes
import re
import ssl
import threading
import time
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import trustme
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

DIST = Path(__file__).parents[2] / "dist"


@cache
def _certificate():
    return trustme.CA().issue_cert("api.chess.com", "lichess.org")


@cache
def _tls():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    _certificate().configure_cert(context)
    return context


def trusting_flag():
    """Makes Chromium accept this server's key. It caches nothing from a host whose certificate it only overlooks."""
    key = x509.load_pem_x509_certificate(_certificate().cert_chain_pems[0].bytes()).public_key()
    digest = hashlib.sha256(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)).digest()
    return f"--ignore-certificate-errors-spki-list={base64.b64encode(digest).decode()}"


@cache
def _gzipped(data):
    return gzip.compress(data, 6)


class Exchange(BaseHTTPRequestHandler):
    """One request. A host's `handle(exchange)` answers it with `reply`, or by writing to `wfile`."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def reply(self, status, body=b"", content_type="application/json", *, cors=True, headers=None):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        time.sleep(self.server.latency_s)
        if data and self.server.compress and not content_type.endswith(("zip", "png", "woff2")):
            data, headers = _gzipped(data), {"Content-Encoding": "gzip", **(headers or {})}
        self.send_response(status)
        allowed = {"Access-Control-Allow-Origin": "*"} if cors else {}
        for name, value in {
            "Content-Type": content_type,
            "Content-Length": len(data),
            **allowed,
            **(headers or {}),
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.server.send(self.wfile, data)

    def do_GET(self):
        self.server.answer(self)

    do_OPTIONS = do_POST = do_GET

    def do_CONNECT(self):
        host = self.path.rpartition(":")[0]
        if host not in self.server.hosts:
            return self.server.refuse(self, host)
        self.send_response(200)
        self.end_headers()
        self.request = _tls().wrap_socket(self.connection, server_side=True)
        self.setup()
        self.close_connection = False
        return None

    def handle(self):
        with suppress(OSError):  # the browser hung up
            super().handle()
        self.request.close()

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    block_on_close = False
    request_queue_size = 64
    # Benchmarks change these, and replace `send`, to imitate a real line.
    latency_s = 0
    compress = False

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Exchange)
        self.address = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def send(self, stream, data):
        stream.write(data)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Internet(Server):
    """Give the browser `address` as its proxy. `hosts` maps a name to an object with `handle(exchange)`."""

    def __init__(self):
        self.reset()
        super().__init__()

    def reset(self):
        self.hosts = {}
        self.refused = []

    def answer(self, exchange):
        host = exchange.headers["Host"]
        if host in self.hosts:
            self.hosts[host].handle(exchange)
        else:
            self.refuse(exchange, host)

    def refuse(self, exchange, host):
        self.refused.append(host)
        exchange.reply(502, cors=False)


class Site(Server):
    """A plain static host: dist/ under a sub-path, with no special headers. Paths with a `broken` word give 404.

    Those in `moved` redirect to their value.

    While `lost` is set, every connection is dropped unanswered. A request for a path that holds `lost_at` sets it.
    """

    PREFIX = "/some/folder/"

    def __init__(self, folder=DIST):
        self.reset(folder)
        super().__init__()
        self.url = self.address + self.PREFIX

    def reset(self, folder=DIST):
        self.folder = folder
        self.requests = []
        self.broken = []
        self.moved = {}
        self.reconnect()

    def reconnect(self):
        self.lost_at, self.lost = None, threading.Event()

    def answer(self, exchange):
        self.requests.append(exchange.path)
        path = urlsplit(exchange.path).path
        if self.lost_at and self.lost_at in path:
            self.lost.set()
        if self.lost.is_set():
            exchange.close_connection = True
            return None
        if path in self.moved:
            return exchange.reply(302, cors=False, headers={"Location": self.moved[path]})
        file = self.folder / (path.removeprefix(self.PREFIX) or "index.html")
        if not path.startswith(self.PREFIX) or not file.is_file() or any(word in path for word in self.broken):
            return exchange.reply(404, b"Not found", "text/plain", cors=False)
        known = {".mjs": "text/javascript", ".wasm": "application/wasm"}
        kind = known.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
        return exchange.reply(200, file.read_bytes(), kind, cors=False)


def gzipped_size(paths):
    files = [DIST / (path.removeprefix(Site.PREFIX) or "index.html") for path in set(paths)]
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


def first_download():
    """The page, and every script and style sheet that it links or preloads."""
    return ["", *re.findall(r'(?:href|src)="(assets/[^"]+\.(?:js|css))"', (DIST / "index.html").read_text())]
