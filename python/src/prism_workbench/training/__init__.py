"""Environments for training, which play in memory and log by choice."""

from .env import TrainingEnv
from .options import TrainingOptions
from .vector import VectorEnv

__all__ = ["TrainingEnv", "TrainingOptions", "VectorEnv"]
