"""Prints a model's guesses for each picture: `recognise.py detector|classifier VISITS`."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypedDict

from PIL import Image
from transformers import Pipeline, pipeline

# The side of the classifier's square crop, over the longer side of the object's box.
MARGIN = 1.25


class Guess(TypedDict):
    label: str
    score: float
    box: list[float]


Model = Callable[[Image.Image, list[float]], list[Guess]]

# Each task's model and its revision.
CHECKPOINTS = {
    "object-detection": ("facebook/detr-resnet-50", "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b"),
    "image-classification": (
        "google/vit-base-patch16-224",
        "3f49326eb077187dfe1c2a2bb15fbd74e6ab91e3",
    ),
}


def load(task: str, labels: set[str]) -> Pipeline:
    """A label that the model lacks would count as a miss, so it is refused."""
    name, revision = CHECKPOINTS[task]
    model = pipeline(task, name, revision=revision)
    if unknown := labels - {label.split(",")[0] for label in model.model.config.id2label.values()}:
        sys.exit(f"{name} has no label {', '.join(sorted(unknown))}.")
    return model


def detector(labels: set[str]) -> Model:
    """It sees the whole picture, and is not told where the object is."""
    detect = load("object-detection", labels)
    return lambda image, _: [
        Guess(
            label=found["label"],
            score=found["score"],
            box=[found["box"][edge] / image.width for edge in ("xmin", "ymin", "xmax", "ymax")],
        )
        for found in detect(image, threshold=0.1)
    ]


def classifier(labels: set[str]) -> Model:
    """It sees a square around the object, and gives its first five labels."""
    classify = load("image-classification", labels)

    def guesses(image: Image.Image, box: list[float]) -> list[Guess]:
        left, top, right, bottom = box
        half = min(0.5, max(right - left, bottom - top) * MARGIN / 2)
        x, y = (min(1 - half, max(half, (a + b) / 2)) for a, b in ((left, right), (top, bottom)))
        x, y, half = (share * image.width for share in (x, y, half))
        crop = image.crop((x - half, y - half, x + half, y + half))
        return [
            Guess(label=found["label"].split(",")[0], score=found["score"], box=box)
            for found in classify(crop, top_k=5)
        ]

    return guesses


if __name__ == "__main__":
    visits = json.loads(Path(sys.argv[2]).read_text(encoding="utf-8"))
    labels = {label for visit in visits for label in visit["labels"]}
    model = {"detector": detector, "classifier": classifier}[sys.argv[1]](labels)
    print(json.dumps([model(Image.open(visit["file"]), visit["box"]) for visit in visits]))
