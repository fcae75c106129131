"""A loopback server that stands in for the places that things are downloaded from."""

import http.server
import threading
from contextlib import contextmanager


class _Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        if self.server.body is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Length", str(len(self.server.body)))
        self.end_headers()
        return self.wfile.write(self.server.body)


@contextmanager
def serving(body):
    """It answers every path with its `body`, or Not Found for None, and lists its `requests`."""
    with http.server.HTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.body, server.requests = body, []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
