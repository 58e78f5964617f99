"""A request's body, read whole before any view sees it.

Django reads one that comes in chunks as empty, and takes one that was cut off for all there is.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from tempfile import SpooledTemporaryFile

from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpRequest

CHUNK = 64 * 1024


def stated_length(request: HttpRequest) -> int:
    length = request.META.get("CONTENT_LENGTH", "")
    return int(length) if length.isdecimal() else 0


@contextmanager
def measured(request: HttpRequest, limit: int) -> Iterator[HttpRequest]:
    """The same request, with the length that arrived. Reading stops once that is past the limit."""
    stated, in_chunks = stated_length(request), "HTTP_TRANSFER_ENCODING" in request.META
    if 0 < stated <= CHUNK and not in_chunks:  # as a click is, which then needs no second request
        request.META["CONTENT_LENGTH"] = str(len(request.body))
        yield request
        return
    with SpooledTemporaryFile(settings.FILE_UPLOAD_MAX_MEMORY_SIZE) as body:
        while body.tell() <= limit and (chunk := request.META["wsgi.input"].read(CHUNK)):
            body.write(chunk)
        whole = request.META | {"CONTENT_LENGTH": str(body.tell()), "wsgi.input": body}
        body.seek(0)
        with closing(WSGIRequest(whole)) as again:
            yield again
