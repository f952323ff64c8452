"""HTTP on a free loopback port."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit


@dataclass
class Reply:
    status: int
    body: object = b""  # Bytes are sent as they are, and anything else as JSON.
    headers: dict = field(default_factory=dict)

    @property
    def content(self):
        return self.body if isinstance(self.body, bytes) else json.dumps(self.body).encode()


@dataclass
class Call:
    method: str
    path: str
    query: dict
    headers: dict
    body: bytes
    raw_path: str = ""  # Still percent-encoded.
    status: int | None = None  # Of the reply, once there is one.

    @property
    def token(self):
        scheme, _, token = self.headers.get("authorization", "").partition(" ")
        return token if scheme == "Bearer" else None


def refusal(status, message, headers=None):
    return Reply(status, {"message": message}, headers or {})


def found(value):
    return refusal(404, "Not Found") if value is None else Reply(200, value)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        try:
            super().handle()
        except ConnectionError:
            pass  # Tests kill the client.

    def handle_call(self):
        url = urlsplit(self.path)
        length = int(self.headers.get("Content-Length", 0))
        headers = {name.lower(): value for name, value in self.headers.items()}
        query = dict(parse_qsl(url.query, keep_blank_values=True))
        call = Call(self.command, unquote(url.path), query, headers, self.rfile.read(length), url.path)
        reply = self.server.take(call) if len(call.body) == length else None
        if reply is None:
            self.close_connection = True
            return
        self.send_response_only(reply.status)
        for name, value in {"Content-Length": len(reply.body), **reply.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(reply.body)
        self.close_connection |= "Content-Length" in reply.headers

    do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = handle_call

    def log_message(self, *arguments):
        pass


class Listener(ThreadingHTTPServer):
    """Serves `answer(call)`, one call at a time, and keeps the calls.

    An answer of None drops the connection. One with its own Content-Length breaks off after its body.
    """

    request_queue_size = 64

    def __init__(self, answer=lambda call: Reply(404), lock=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.answer = answer
        self.lock = lock or threading.RLock()
        self.calls = []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def take(self, call):
        with self.lock:
            reply = self.answer(call)
            call.status = reply and reply.status
            self.calls.append(call)
            return reply and Reply(reply.status, reply.content, reply.headers)

    def close(self):
        self.shutdown()
        self.server_close()
