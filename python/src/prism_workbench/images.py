import base64
import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .messages import Observation


def image_array(observation: Observation) -> NDArray[np.uint8]:
    """The view from the agent's eye, as rows of RGB pixels."""
    url = observation.get("image")
    if not url:
        raise ValueError("This observation has no image. Ask for one with image=True.")
    return pixels_of(url)


def pixels_of(url: str) -> NDArray[np.uint8]:
    with Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))) as image:
        return np.array(image.convert("RGB"), dtype=np.uint8)
