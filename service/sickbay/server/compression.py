"""Sending answers in gzip to the clients that accept it."""

from http import HTTPStatus

from flask import Request, Response

from sickbay.api.output.buffering import GzippedBody, gzip_chunks

_SHORTEST = 4096  # Bytes. A shorter answer is not worth the time.
_ALREADY_COMPRESSED = ("application/zip", "image/png")
_gzipped_files: dict[str | None, bytes] = {}  # By ETag. All the files together come to about 1 MiB.


def compress(request: Request, response: Response) -> None:
    """Change a response to gzip, if its client accepts that and it is worth doing."""
    response.headers.add("Vary", "Accept-Encoding")
    if "HTTP_ACCEPT_ENCODING" not in request.environ or not _is_worth_compressing(response):
        return
    if not request.accept_encodings["gzip"]:
        return
    response.content_encoding = "gzip"
    if isinstance(response.response, GzippedBody):
        response.response = response.response.gzipped
        response.content_length = sum(map(len, response.response))
    elif response.is_sequence:
        response.set_data(b"".join(gzip_chunks(response.iter_encoded())))
    else:
        _compress_file(response)
    if etag := response.get_etag()[0]:
        response.set_etag(etag, weak=True)  # The bytes differ from the plain ones, but they mean the same.


def _is_worth_compressing(response: Response) -> bool:
    return (
        (response.content_length or 0) >= _SHORTEST
        and response.status_code not in (HTTPStatus.PARTIAL_CONTENT, HTTPStatus.NOT_MODIFIED)
        and response.mimetype not in _ALREADY_COMPRESSED
    )


def _compress_file(response: Response) -> None:
    """Send the one gzipped copy of a file that all clients share. A compressor for each would take 256 KiB."""
    etag, _ = response.get_etag()
    if etag not in _gzipped_files:
        _gzipped_files[etag] = b"".join(gzip_chunks(response.iter_encoded()))
    response.response.close()  # type: ignore[union-attr]  # a WSGI file wrapper
    response.response = iter([_gzipped_files[etag]])  # As an iterator, it is not counted against the budget.
    response.content_length = len(_gzipped_files[etag])
    del response.headers["Accept-Ranges"]  # A range would be of the plain bytes.
