"""A server on loopback that answers as GitHub's documentation says, and serves plain files."""

import json
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.codex.samples import archive


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if "User-Agent" not in self.headers:
            return self.answer(403, b"Please make sure your request has a User-Agent header.")
        route = self.server.routes.get(self.path, error(404, "Not Found"))
        with suppress(ConnectionError):
            return route(self) if callable(route) else self.answer(*route)

    def answer(self, status, body=b"", headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            if value is not None:
                self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


def error(status, message, **headers):
    body = {"message": message, "documentation_url": "https://docs.github.com/rest"}
    return status, json.dumps(body).encode(), {k.replace("_", "-"): v for k, v in headers.items()}


def redirect(url, status=302):
    return status, b"", {"Location": url}


class Web(ThreadingHTTPServer):
    def __init__(self, host):
        super().__init__((host, 0), Handler)
        self.url = f"http://{host}:{self.server_port}"
        self.routes, self.asked = {}, []

    def file(self, path, content):
        self.routes[path] = 200, content
        return self.url + path

    def repository(self, name, *sources, ref=""):
        """The call redirects to an archive of unstated length, with one folder at its top."""
        folder = f"{name.replace('/', '-')}-6fd52df"
        members = {f"{folder}/{source.name}": source.content for source in sources}
        download = f"/codeload/{name}/legacy.zip/{ref or 'master'}"
        self.routes[f"/repos/{name}/zipball/{ref}".rstrip("/")] = redirect(self.url + download)
        self.routes[download] = 200, archive("", members).content, {"Content-Length": None}
        return download


@contextmanager
def serving(host="127.0.0.1"):
    with Web(host) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
