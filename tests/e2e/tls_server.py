"""A server on loopback with a certificate of its own, which answers 404."""

import contextlib
import http.server
import ssl
import subprocess
import threading


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        self.send_error(404)


@contextlib.contextmanager
def serve_tls(host, folder):
    """Gives the server, with its `url`, its `certificate` and the `paths` that it was asked for."""
    certificate, key = folder / "certificate.pem", folder / "key"
    request = f"openssl req -x509 -noenc -newkey ed25519 -subj /CN={host} -addext subjectAltName=DNS:{host}"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        server.url, server.certificate, server.paths = f"https://{host}:{server.server_port}", certificate, []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
