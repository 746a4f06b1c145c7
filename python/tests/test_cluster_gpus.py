"""What a shard asks Ray for. Ray is a stand-in here, and is never started."""

import importlib.util
import sys
from types import ModuleType
from unittest.mock import MagicMock

import pytest

from prism_workbench.shards import Shard


def cluster_on(ray: MagicMock, monkeypatch: pytest.MonkeyPatch) -> ModuleType:
    """A copy of the module, so that other tests import it with the real Ray."""
    for name in ("ray", "ray.exceptions"):
        monkeypatch.setitem(sys.modules, name, ray)
    spec = importlib.util.find_spec("prism_workbench.cluster")
    assert spec
    assert spec.loader
    cluster = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(cluster)
    return cluster


def test_asks_for_gpus_and_warns_of_too_few(monkeypatch: pytest.MonkeyPatch) -> None:
    ray = MagicMock()
    ray.cluster_resources.return_value = {"GPU": 1}
    ray.wait.side_effect = lambda waiting: (waiting[:1], waiting[1:])
    ray.get.return_value = Shard(None, None)
    cluster = cluster_on(ray, monkeypatch)

    cluster.evaluate(print, "B-3-01", shards=1, name="half", num_gpus=0.5, progress=False)
    with pytest.warns(UserWarning, match="too few GPUs"):
        cluster.run("two", ["--agent=oracle"], shards=1, num_gpus=2, progress=False)
    asked = [call.kwargs["num_gpus"] for call in ray.remote.return_value.options.call_args_list]
    assert asked == [0.5, 2]
