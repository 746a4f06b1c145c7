"""Carries one message to the workbench, and its reply back."""

import subprocess
import sys
import tempfile
import weakref
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import IO, Protocol
from urllib.parse import parse_qs, urlsplit

from .errors import PrismError
from .outage import is_outage

# Longer than the two tries that the workbench gives a browser to draw a picture.
_HTTP_PATIENCE_SECONDS = 600
_EXIT_PATIENCE_SECONDS = 2


class Transport(Protocol):
    def exchange(self, message: bytes) -> bytes: ...

    def close(self) -> None: ...


def _stop(process: "subprocess.Popen[bytes]", log: IO[bytes], farewell: bytes = b"") -> None:
    try:
        process.communicate(farewell, timeout=_EXIT_PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        # A forked process may hold the pipe open, and so keep the end of the input from it.
        process.terminate()
        process.wait()
    log.close()


def _stop_unclosed(process: "subprocess.Popen[bytes]", log: IO[bytes]) -> None:
    """A program that ends by itself has left its episode. One that an outage ended has not."""
    is_interrupted = is_outage(getattr(sys, "last_value", None))
    _stop(process, log, b"" if is_interrupted else b'{"op": "close"}\n')


class Pipe:
    """Talks to a `prism` child process over its standard input and output."""

    def __init__(self, command: list[str]) -> None:
        # A file, since a pipe that nobody reads would fill and stall the process.
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            # Ctrl-C, or a notebook's interrupt, is for Python to act on. Each system ignores the
            # other's way of saying so.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._finalizer = weakref.finalize(self, _stop_unclosed, self._process, self._log)

    def exchange(self, message: bytes) -> bytes:
        requests = self._process.stdin
        assert requests is not None
        with suppress(OSError):
            requests.write(message + b"\n")
            requests.flush()
        return self.receive()

    def receive(self) -> bytes:
        replies = self._process.stdout
        assert replies is not None
        reply = replies.readline()
        if reply.endswith(b"\n"):
            return reply
        status = self._process.wait()
        self._log.seek(0)
        said = self._log.read().decode(errors="replace").strip()
        raise PrismError("disconnected", said or f"The workbench ended with status {status}.")

    def close(self) -> None:
        if self._finalizer.detach():
            _stop(self._process, self._log)


class Http:
    """A `prism serve`. `http.client` follows no redirect or proxy, so only it sees the token."""

    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        token = parse_qs(parts.query).get("token")
        if parts.scheme not in ("http", "https") or not parts.hostname or not token:
            raise ValueError('Give the whole URL that "prism serve" printed, with its token.')
        self._connect = HTTPSConnection if parts.scheme == "https" else HTTPConnection
        self._host = parts.netloc
        self._headers = {"Authorization": f"Bearer {token[0]}", "Content-Type": "application/json"}

    def exchange(self, message: bytes) -> bytes:
        # A connection each, since the server drops an idle one while a model thinks.
        try:
            with closing(self._connect(self._host, timeout=_HTTP_PATIENCE_SECONDS)) as connection:
                connection.request("POST", "/agent", message, self._headers)
                return connection.getresponse().read()
        except (OSError, HTTPException) as error:
            raise PrismError("disconnected", f"{self._host} does not answer: {error}") from error

    def close(self) -> None:
        """Does nothing, since each message has its own connection."""
