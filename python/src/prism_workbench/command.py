"""Finds and runs the `prism` command line."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from .errors import PrismError

FilePath = str | os.PathLike[str]


def _checkouts() -> Iterator[Path]:
    """The checkout that this package lies in, or else the one that pip installed it from."""
    yield Path(__file__).resolve().parent / "../../.."
    try:
        origin = metadata.distribution("prism-workbench").read_text("direct_url.json")
    except metadata.PackageNotFoundError:
        return
    url = urlsplit(json.loads(origin or "{}").get("url", ""))
    if url.scheme == "file":
        yield Path(url2pathname(url.path)).parent


def _program() -> str:
    if named := os.environ.get("PRISM_BIN"):
        return named
    # A checkout comes before the PATH, since other projects also have a command named "prism".
    for checkout in _checkouts():
        if (checkout / "out/main/cli.js").is_file() and (checkout / "bin/prism.js").is_file():
            return str((checkout / "bin/prism.js").resolve())
    return "prism"


def command_line(*args: str, db: FilePath | None) -> list[str]:
    program = _program()
    is_script = program.endswith(".js")
    found = shutil.which("node" if is_script else program)
    if is_script and not found:
        raise PrismError("not_found", f"{program} needs Node, and there is none on the PATH.")
    if not found or (is_script and not Path(program).is_file()):
        raise PrismError(
            "not_found",
            f'"{program}" was not found. Build the workbench with "npm run prestart" in its '
            "folder, and set PRISM_BIN to its bin/prism.js.",
        )
    script = [program] if is_script else []
    return [found, *script, *args, *([] if db is None else [f"--db={os.fspath(db)}"])]


def run_command(
    *args: str, db: FilePath | None, operands: Sequence[str] = (), allow_unfinished: bool = False
) -> object:
    """Gives what the command prints with `--json`. An operand may begin with a dash."""
    ended = subprocess.run(
        [*command_line(*args, "--json", db=db), "--", *operands],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if ended.stdout and (ended.returncode == 0 or (allow_unfinished and ended.returncode == 1)):
        return json.loads(ended.stdout)
    raise PrismError(
        "command", ended.stderr.strip() or f'"prism {args[0]}" ended with {ended.returncode}.'
    )
