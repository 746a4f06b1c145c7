"""Trains a model that can call tools with TRL's GRPO, through the OpenEnv server.

    python -m prism_workbench.openenv --task dev --vary --reward steps_to_go --log 0.01
    python grpo.py --model Qwen/Qwen3-1.7B --output_dir grpo --max_completion_length 8192

It takes any flag of GRPOConfig. Each rollout of a batch holds one of the server's sessions.
"""

import os
from dataclasses import dataclass
from functools import partial

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("GRADIO_ANALYTICS_ENABLED", "False")

from datasets import Dataset
from openenv import GenericEnvClient
from trl import GRPOConfig, GRPOTrainer, TrlParser

# TRL adds what `reset` gives to the last message.
PROMPT = [
    {"role": "system", "content": "Send each reply through the act tool, until the episode ends."},
    {"role": "user", "content": ""},
]


@dataclass
class Flags:
    model: str
    url: str = "http://127.0.0.1:8000"
    starts: int = 10_000


class Household:
    """TRL makes one for each rollout of a batch, and offers `act` to the model as a tool."""

    def __init__(self, url: str) -> None:
        self._client = GenericEnvClient(base_url=url).sync()
        self._reward, self._done = 0.0, False

    def reset(self, seed: int, **_: object) -> str:
        """It is given a row of the dataset. A group shares its row, and so its start."""
        self._reward, self._done = 0.0, False
        observation = self._client.reset(seed=seed).observation
        return f"{observation['briefing']}\n\n{observation['text']}"

    def act(self, reply: str) -> str:
        """Takes one action in the apartment.

        Args:
            reply: Your thought, and then a line such as "Action: move_to cup_1".
        """
        if not self._done:
            result = self._client.step({"reply": reply})
            self._reward += result.reward
            self._done = result.done
        return "The episode has ended." if self._done else str(result.observation["text"])

    def get_reward(self) -> float:
        return self._reward


if __name__ == "__main__":
    flags, config = TrlParser((Flags, GRPOConfig)).parse_args_and_config()
    rows = [{"prompt": PROMPT, "seed": seed} for seed in range(flags.starts)]
    trainer = GRPOTrainer(
        model=flags.model,
        args=config,
        train_dataset=Dataset.from_list(rows),
        environment_factory=partial(Household, flags.url),
    )
    trainer.train()
    trainer.save_model()
