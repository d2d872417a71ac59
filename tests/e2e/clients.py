"""Calls and clients that the tests of a real server share."""

import json
import socket
from http.client import HTTPResponse

QUICK = "/v1/jump-sickness?endurance=7&inaccuracy=4&seed=hush"
LARGE = {"seed": 1, "exit_after_day": 12, "characters": [{"name": "Colonist", "endurance": 7, "count": 2000}]}
MODEST = {"seed": 1, "inaccuracy": 8, "characters": [{"endurance": 7, "count": 240}]}  # 2 MiB of answer.
NO_GZIP = {"Accept-Encoding": None}


def assert_problem(response, status):
    assert (response.status_code, response.json()["status"]) == (status, status)
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.headers["Access-Control-Allow-Origin"] == "*"


def padded_body(size):
    """A valid body for one person, of this many bytes."""
    return b'{"characters": [{"endurance": 7}]}'.ljust(size)


def send(server, data):
    """Send some bytes and return the socket, which takes next to nothing of an answer until it is read."""
    raw = socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 64 * 1024)
    # These are Ethernet's segments. With loopback's far larger ones, the system would buffer megabytes for the server.
    raw.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1460)
    raw.settimeout(30)
    raw.connect(("127.0.0.1", server.port))
    raw.sendall(data)
    return raw


def post_head(path, length):
    return f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Length: {length}\r\n\r\n".encode()


def whole_post(path, body):
    content = json.dumps(body, ensure_ascii=False).encode()
    return post_head(path, len(content)) + content


def post_unread(server, path, body):
    return send(server, whole_post(path, body))


def stall_upload(server, size):
    """Send all of a body but its last byte."""
    return send(server, post_head("/v1/low-passage", size) + padded_body(size - 1))


def head_of(raw):
    """Read as far as the end of the answer's headers."""
    response = HTTPResponse(raw)
    response.begin()
    return response
