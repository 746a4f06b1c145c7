"""Prints a model's guesses for each picture: `recognise.py detector|classifier VISITS`."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypedDict

from PIL import Image
from transformers import pipeline

# The side of the classifier's square crop, over the longer side of the object's box.
MARGIN = 1.25


class Guess(TypedDict):
    label: str
    score: float
    box: list[float]


Model = Callable[[Image.Image, list[float]], list[Guess]]


def detector() -> Model:
    """It sees the whole picture, and is not told where the object is."""
    detect = pipeline("object-detection", "facebook/detr-resnet-50")
    return lambda image, _: [
        Guess(
            label=found["label"],
            score=found["score"],
            box=[found["box"][edge] / image.width for edge in ("xmin", "ymin", "xmax", "ymax")],
        )
        for found in detect(image, threshold=0.1)
    ]


def classifier() -> Model:
    """It sees a square around the object, and gives its first five labels."""
    classify = pipeline("image-classification", "google/vit-base-patch16-224")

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
    model = {"detector": detector, "classifier": classifier}[sys.argv[1]]()
    visits = json.loads(Path(sys.argv[2]).read_text(encoding="utf-8"))
    print(json.dumps([model(Image.open(visit["file"]), visit["box"]) for visit in visits]))
