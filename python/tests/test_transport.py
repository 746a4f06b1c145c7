import subprocess
from unittest.mock import MagicMock

import pytest

from prism_workbench.transport import Pipe


def test_keeps_ctrl_c_from_the_workbench_on_either_system(monkeypatch: pytest.MonkeyPatch) -> None:
    popen = MagicMock()
    monkeypatch.setattr(subprocess, "Popen", popen)
    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)
    Pipe(["prism"]).close()
    assert popen.call_args.kwargs["start_new_session"]
    assert popen.call_args.kwargs["creationflags"] == 0x200
