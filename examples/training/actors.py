"""Ray actors that each hold a vector environment, and whose logs are merged into one run."""

import tempfile
from pathlib import Path

import ray

from prism_workbench import PrismError, VectorEnv
from prism_workbench.command import run_command

RUN = "actors"


class Actor:
    def __init__(self, rank: int, size: int, task: str, log: float) -> None:
        self.folder = tempfile.TemporaryDirectory()
        self.db = Path(self.folder.name, "prism.db")
        self.envs = VectorEnv(
            size, task, threads=1, vary=True, admissible=True, log=log, name=RUN, db=self.db
        )
        # Environment i gets seed + i, so each actor begins where the one before it ends.
        self.envs.reset(seed=rank * size)

    @ray.method
    def collect(self, steps: int) -> float:
        """Your policy goes here. This one takes any admissible command."""
        return sum(self.envs.step(self.envs.action_space.sample())[1].sum() for _ in range(steps))

    @ray.method
    def finish(self) -> bytes | None:
        """The logged episodes as a bundle, since the driver may be on another machine."""
        self.envs.close()
        with self.folder:
            file = self.db.with_suffix(".bundle")
            try:
                run_command("export", RUN, "--format=bundle", f"--out={file}", db=self.db)
            except PrismError:
                if run_command("runs", db=self.db):
                    raise
                return None  # No episode was sampled.
            return file.read_bytes()


def play(count: int, size: int, steps: int, task: str, log: float, cpus: float = 1) -> float:
    """Gives the sum of all rewards."""
    remote = ray.remote(Actor).options(num_cpus=cpus)
    actors = [remote.remote(rank, size, task, log) for rank in range(count)]
    rewards = ray.get([actor.collect.remote(steps) for actor in actors])
    with tempfile.TemporaryDirectory() as folder:
        for rank, bundle in enumerate(ray.get([actor.finish.remote() for actor in actors])):
            if bundle:
                Path(folder, f"{rank}.bundle").write_bytes(bundle)
        if files := sorted(map(str, Path(folder).iterdir())):
            run_command("import", "--merge", *files, db=None)
    return float(sum(rewards))


if __name__ == "__main__":
    ray.init("auto")
    print(play(int(ray.cluster_resources()["CPU"]), size=64, steps=1000, task="dev", log=0.01))
