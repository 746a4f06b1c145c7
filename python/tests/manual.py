import re
from pathlib import Path

_TEXT = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")


def run_example(heading: str) -> dict[str, object]:
    """Runs the first Python block under a heading of the manual, and gives its variables."""
    found = re.search(rf"^## {heading}\n.*?```python\n(.*?)```", _TEXT, re.DOTALL | re.MULTILINE)
    assert found
    variables: dict[str, object] = {"__name__": "__main__"}
    exec(found[1], variables)
    return variables
