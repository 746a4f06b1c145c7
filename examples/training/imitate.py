"""Learns Basic tasks from the solver, by DAgger, and is scored on those that it never saw."""

import re
import zlib

import numpy as np

from prism_workbench import Observation, VectorEnv, evaluate

PART = re.compile(r"_(door|lid|top|shelf|rack|tray|drum|interior)$")
# A command's score is the sum of a weight for each pair of its features and the situation's.
weights, squares = np.zeros((1024, 4096)), np.full((1024, 4096), 0.01)
chance = np.random.default_rng(0)


def hashed(features: list[str], size: int) -> list[int]:
    return sorted({zlib.crc32(feature.encode()) % size for feature in features})


def ranks(seen: Observation) -> dict[str, int]:
    """A class is known by where the instruction names it, which carries over to new classes."""
    text = re.sub("[^a-z]+", "_", f" {seen['instruction']} ".lower())
    classes = {name for names in seen["inventory"].values() for name in names}
    found = {name: re.search(f"_{PART.sub('', name)}s?_", text) for name in classes}
    spans = {name: match.span() for name, match in found.items() if match}
    starts = {end: start for start, end in sorted(spans.values(), reverse=True)}
    return {name: sorted(starts).index(b) for name, (a, b) in spans.items() if starts[b] == a}


class Policy:
    def __init__(self) -> None:
        self.tried: list[str] = []
        self.done: set[str] = set()

    def describe(self, seen: Observation) -> tuple[list[list[str]], list[str]]:
        """The features of each admissible command, and those of the situation."""
        if not self.tried:
            self.rank = ranks(seen)
        things = [each for each in seen["visible"] if each["class"] in self.rank]
        tags = {each["id"]: [f"#{self.rank[each['class']]}"] for each in things}
        view = sorted({f"{tags[each['id']]} {each['near']}" for each in things})
        for room, names in seen["inventory"].items():
            inside = sorted({self.rank[name] for name in names if name in self.rank})
            tags[room] = [f"{'here' if room == seen['room'] else 'there'} {n}" for n in inside]
        commands = []
        for command in seen["admissible"]:
            verb, _, target = command.partition(" ")
            own = [f"{verb} {tag}" for tag in tags.get(target, [])] or [verb]
            commands.append([*own, f"{verb} tried {self.tried[-6:].count(command)}"])
        done, here = sorted(self.done), tags[seen["room"]]
        words = re.findall("[a-z]+", seen["instruction"].lower())
        joint = [f"{done}", f"{done} {here}", f"{done} {here} {view}", f"{here} {view}"]
        return commands, ["always", *joint, *done, *here, *view, *words]

    def act(self, seen: Observation, teacher: str | None = None) -> str:
        """With a teacher's command, it learns from that, and half of the time takes it."""
        commands, (described, situation) = seen["admissible"], self.describe(seen)
        features = np.zeros((len(commands), len(weights)))
        for row, each in zip(features, described, strict=True):
            row[hashed(each, len(weights))] = 1
        used = np.flatnonzero(features.any(axis=0))
        cells = np.ix_(used, np.array(hashed(situation, weights.shape[1])))
        scores = features[:, used] @ weights[cells].sum(axis=1)
        odds = np.exp(scores - np.logaddexp.reduce(scores))
        choice = int(chance.choice(len(commands), p=odds))
        if teacher:
            # The solver knows where to aim. An agent that does not must look round.
            right = commands.index(teacher if teacher in commands else "turn_right")
            gradient = (odds @ features[:, used] - features[right, used])[:, None]
            squares[cells] += gradient**2
            weights[cells] -= 0.1 * gradient / np.sqrt(squares[cells])
            choice = right if chance.random() < 0.5 else choice
        self.tried.append(commands[choice])
        self.done |= {each for each in described[choice] if "#" in each}
        return commands[choice]


def main(checkpoints: list[int], train: str = "dev", test: str = "test") -> None:
    envs = VectorEnv(
        64, "basic", only=train, vary=True, admissible=True, teacher="oracle", log=False
    )
    observations, info = envs.reset(seed=0)
    policies: dict[int, Policy] = {}
    for step in range(0, max(checkpoints) + 1, envs.num_envs):
        if step in checkpoints:
            run = f"imitation-{step}"
            scores = evaluate(Policy, "basic", only=test, name=run, admissible=True, progress=False)
            print(f"{run}: {scores['success'].sum()} of {len(scores)} unseen tasks", flush=True)
        policies |= {index: Policy() for index, seen in enumerate(observations) if not seen["step"]}
        taught = np.asarray(info["teacher"])
        actions = [policies[i].act(seen, taught[i]) for i, seen in enumerate(observations)]
        observations, *_, info = envs.step(actions)
    envs.close()


if __name__ == "__main__":
    main([0, 256, 1024, 4096, 16384, 65536])
