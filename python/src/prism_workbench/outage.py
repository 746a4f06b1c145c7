"""Tells what befell an agent from what it did itself."""

import errno

from .errors import PrismError

# By name, so that no client library need be installed: openai, anthropic, httpx, requests, urllib.
_OUTAGE_CLASSES = {
    "APIConnectionError",
    "ChunkedEncodingError",
    "ClientConnectionError",
    "ClientPayloadError",
    "ConnectionError",
    "IncompleteRead",
    "RateLimitError",
    "SSLError",
    "Timeout",
    "TimeoutError",
    "TransportError",
    "URLError",
    "gaierror",
}

# Python gives these no class of their own.
_NO_ROUTE = {errno.ENETDOWN, errno.ENETUNREACH, errno.EHOSTUNREACH}

# A refused key, no credit, a timeout and a rate limit. Every 5xx counts too.
_OUTAGE_STATUSES = {401, 402, 408, 429}


def _status(error: BaseException) -> int | None:
    found = (
        getattr(holder, name, None)
        for holder in (error, getattr(error, "response", None))
        for name in ("status_code", "status", "code")
    )
    return next((status for status in found if isinstance(status, int) and status >= 400), None)


def is_outage(error: BaseException | None) -> bool:
    """Whether it, or a cause of it, is Ctrl-C, an exit, or a service that could not be used."""
    seen: set[int] = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        if isinstance(error, PrismError):
            return error.code in ("disconnected", "storage")
        if not isinstance(error, Exception):
            return True
        if status := _status(error):
            return status in _OUTAGE_STATUSES or 500 <= status < 600
        if _OUTAGE_CLASSES & {kind.__name__ for kind in type(error).__mro__}:
            return True
        if isinstance(error, OSError) and error.errno in _NO_ROUTE:
            return True
        # A task group raises all its tasks' errors as one. A bug among them is the agent's.
        if isinstance(members := getattr(error, "exceptions", None), tuple) and members:
            return all(isinstance(each, BaseException) and is_outage(each) for each in members)
        error = error.__cause__
    return False
