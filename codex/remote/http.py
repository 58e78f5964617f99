"""Downloads within one budget of time and size."""

import socket
import ssl
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException, HTTPResponse
from threading import Timer
from urllib.parse import SplitResult, quote, urljoin, urlsplit

from django.conf import settings

from codex.progress import Progress, silent
from codex.readers.files import MAX_ARCHIVE_SIZE, MEGABYTE, check_size
from codex.remote import guard
from codex.schema import DataError

MAX_SIZE = MAX_ARCHIVE_SIZE
MAX_SECONDS = 600
MAX_SILENCE = 30
MAX_REDIRECTS = 5
MAX_ADDRESS = 2_000
REDIRECTS = (301, 302, 303, 307, 308)
PORTS = {"http": 80, "https": 443}
USER_AGENT = "armybuilder"  # GitHub refuses a request without one


class Refused(DataError):
    """The server answered, but not with the file."""

    def __init__(self, address: SplitResult, response: HTTPResponse) -> None:
        super().__init__(f"{address.hostname} answered {response.status} for {address.path}.")
        self.status, self.headers = response.status, response.headers


def parsed(url: str) -> SplitResult:
    try:
        address = urlsplit(url)
        host = (address.hostname or "").encode("idna").decode()
        if address.scheme not in PORTS or not host or address.port == 0 or " " in host:
            raise ValueError
    except ValueError:
        raise DataError(f"“{url[:100]}” is no http or https address.") from None
    if address.username is not None:
        raise DataError("An address may not hold a name or password.")
    if len(url) > MAX_ADDRESS or not url.isprintable():
        raise DataError(f"An address is at most {MAX_ADDRESS:,} printable characters.")
    return address


def following(url: str, reference: str) -> str:
    """Where a redirect or an index leads, unless that is from https down to http."""
    try:
        target = urljoin(url, reference)
    except ValueError:
        target = reference
    if parsed(target).scheme == "http" and parsed(url).scheme == "https":
        raise DataError(f"{parsed(url).hostname} leads on to an address that is not encrypted.")
    return target


class Fetcher:
    def __init__(self) -> None:
        self.deadline = time.monotonic() + MAX_SECONDS
        self.size = 0

    def get(self, url: str, progress: Progress = silent) -> bytes:
        for _ in range(MAX_REDIRECTS + 1):
            address = parsed(url)
            with self.explaining(address), self.asking(address) as response:
                if response.status == 200:
                    return self.read(response, progress)
                if response.status not in REDIRECTS or "Location" not in response.headers:
                    raise Refused(address, response)
                url = following(url, response.headers["Location"])
        raise DataError(f"{address.hostname} redirects more than {MAX_REDIRECTS} times.")

    def seconds_left(self) -> float:
        if (left := self.deadline - time.monotonic()) <= 0:
            raise DataError(f"The download took longer than the limit of {MAX_SECONDS} seconds.")
        return left

    @contextmanager
    def explaining(self, address: SplitResult) -> Iterator[None]:
        try:
            yield
        except (OSError, HTTPException) as error:
            self.seconds_left()
            raise DataError(f"{address.hostname}: {cause_of(error)}.") from error

    @contextmanager
    def asking(self, address: SplitResult) -> Iterator[HTTPResponse]:
        host, port = address.hostname or "", address.port or PORTS[address.scheme]
        patience = min(MAX_SILENCE, self.seconds_left())
        line = guard.connect(host, port, settings.FETCH_ALLOWED_NETWORKS, patience)
        line.settimeout(patience)
        if address.scheme == "https":
            line = ssl.create_default_context().wrap_socket(line, server_hostname=host)
        connection = HTTPConnection(host, port)
        connection.sock, connection.default_port = line, PORTS[address.scheme]
        # A socket's timeout starts anew with each byte, so alone it would let a trickle go on.
        alarm = Timer(self.deadline - time.monotonic(), hang_up, [line])
        alarm.daemon = True
        alarm.start()
        path = address._replace(scheme="", netloc="", fragment="").geturl() or "/"
        try:
            with closing(connection):
                target = quote(path, safe="%/:=&?~+!$,;'@()*[]")
                connection.request("GET", target, headers={"User-Agent": USER_AGENT})
                with connection.getresponse() as response:
                    yield response
        finally:
            alarm.cancel()

    def read(self, response: HTTPResponse, progress: Progress) -> bytes:
        expected, chunks = response.length or 0, []
        check_size("The download", self.size + expected, MAX_SIZE)
        while chunk := response.read(MEGABYTE):
            chunks.append(chunk)
            self.size += len(chunk)
            check_size("The download", self.size, MAX_SIZE)
            progress("Downloading, in MB", len(chunks), -(-expected // MEGABYTE))
        self.seconds_left()
        if response.length:
            raise ConnectionResetError
        return b"".join(chunks)


def hang_up(line: socket.socket) -> None:
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)


def cause_of(error: OSError | HTTPException) -> str:
    match error:
        case socket.gaierror():
            return "no such site was found. Check the address, and this server's connection"
        case TimeoutError():
            return "it did not answer in time"
        case ssl.SSLError():
            return "its certificate or encryption could not be verified"
        case HTTPException() | ConnectionResetError():
            return "its answer was broken or cut off"
        case _:
            return "this server could not connect to it"
