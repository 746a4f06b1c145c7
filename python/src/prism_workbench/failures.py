"""The selection `failed:RUN`, where Python must know which run that is."""

from collections.abc import Sequence

from .client import Client

_PREFIX = "failed:"
_FLAGS = ("--tasks", "--only")


def failed_runs(*selections: str | None) -> list[str]:
    """The runs, by name or id, whose failures these selections ask for."""
    texts = [text.strip() for text in selections if text]
    return [text[len(_PREFIX) :].strip() for text in texts if text.lower().startswith(_PREFIX)]


def failed_runs_in_flags(flags: Sequence[str]) -> list[str]:
    words = [word for flag in flags for word in _split(flag)]
    return failed_runs(*(words[at + 1] for at, word in enumerate(words[:-1]) if word in _FLAGS))


def _split(flag: str) -> list[str]:
    return flag.split("=", 1) if flag.startswith("--") else [flag]


def require_other_run(client: Client, *selections: str | None) -> None:
    """A run has a score for each of its own failures, so nothing would be played."""
    sources = failed_runs(*selections)
    if sources and {client.name, client.results()["run"]} & set(sources):
        raise ValueError(
            f'The failures of "{client.name}" cannot be rerun into that same run. '
            "Give another name."
        )
