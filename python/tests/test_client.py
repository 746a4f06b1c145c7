import os
import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest
from plans import PLAN

from prism_workbench import Client, PrismError, image_array, results
from prism_workbench.spaces import SAMPLED_ACTIONS


def test_plays_forks_and_reports_faults_over_a_pipe() -> None:
    with Client("mine") as client:
        with pytest.raises(PrismError, match="no task") as refused:
            client.reset("B-3-99")
        assert pickle.loads(pickle.dumps(refused.value)).code == "unknown_task"

        episode = client.reset("B-3-01")
        assert episode.step("")["reason"] == "malformed"
        with pytest.warns(UserWarning, match='"tokens" was not stored'):
            turned = episode.step({"action": "turn_left", "target": np.int64(5), "tokens": "few"})
        assert turned["ok"]
        assert [episode.step(action)["success"] for action in PLAN] == [False, False, False, True]

        fork = client.fork(episode.id, 6)
        assert fork.history[-1]["summary"] == "The TV is next."
        assert fork.step(PLAN[-1])["success"]
        assert [each["id"] for each in client.results()["episodes"]] == [episode.id]

        untargeted = [
            each["name"] for each in client.actions() if each["target"] not in ("object", "room")
        ]
        assert tuple(untargeted) == SAMPLED_ACTIONS


def test_keeps_many_episodes_open_over_http_and_leaves_them(url: str) -> None:
    with Client("many", url=url) as client:
        first, second = client.reset("B-3-01"), client.reset("B-3-01")
        second.step("turn_left")
        assert [first.step(action)["success"] for action in PLAN][-1]
        assert results("many", url=url)["success"].isna().tolist() == [False, True]
    assert results("many", url=url)["outcome"].tolist() == ["success", "abandoned"]


def test_says_what_is_wrong_with_a_url(url: str) -> None:
    with pytest.raises(ValueError, match="with its token"):
        Client("mine", url=url.partition("?")[0])
    with pytest.raises(PrismError) as refused:
        Client("mine", url=f"{url}0").tasks()
    assert refused.value.code == "unauthorized"
    with pytest.raises(PrismError, match="no run"):
        results("nobody", url=url)


def test_says_why_the_process_did_not_start(
    database: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    database.write_text("Somebody else's file, which is long enough to be told from an empty one.")
    with pytest.raises(PrismError, match="not a PRISM Workbench database"):
        Client("mine").tasks()
    monkeypatch.setenv("PRISM_BIN", str(database.with_name("prism.js")))
    with pytest.raises(PrismError, match="was not found"):
        Client("mine").tasks()


@pytest.mark.skipif(
    not (os.environ.get("CI") or os.environ.get("PRISM_BROWSER") or shutil.which("chromium")),
    reason="no Chromium",
)
def test_gives_the_image_on_request() -> None:
    with Client("mine") as client:
        episode = client.reset("B-3-01")
        with pytest.raises(ValueError, match="no image"):
            image_array(episode.observation)
        pixels = image_array(episode.observe(image=True))
    assert pixels.shape == (512, 512, 3)
    assert pixels.std() > 5
