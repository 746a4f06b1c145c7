import re
from pathlib import Path

_DOCS = Path(__file__).parents[2] / "docs"


def run_example(heading: str, page: str = "python") -> dict[str, object]:
    """Runs the first Python block under a heading of the manual, and gives its variables."""
    text = (_DOCS / f"{page}.md").read_text(encoding="utf-8")
    found = re.search(rf"^## {heading}\n.*?```python\n(.*?)```", text, re.DOTALL | re.MULTILINE)
    assert found
    variables: dict[str, object] = {"__name__": "__main__"}
    exec(found[1], variables)
    return variables
