"""The manual's example, cut short."""

import runpy
from pathlib import Path

import pytest

from prism_workbench import results

EXAMPLE = Path(__file__).parents[2] / "examples/training/imitate.py"


def test_learns_what_carries_over(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("PRISM_DB", str(tmp_path / "prism.db"))
    main = runpy.run_path(str(EXAMPLE))["main"]
    main([0, 512], train="B-3-02,B-3-03,B-3-08,B-3-13", test="B-3-01,B-3-07")
    assert [results(f"imitation-{steps}")["success"].sum() for steps in (0, 512)] == [0, 2]
