"""Put a Python agent through PRISM Workbench's household tasks."""

from .agent import Agent, Policy
from .aids import attribute
from .analysis import diagnose, findings, steps
from .client import Client, Episode
from .env import PrismEnv
from .errors import GiveUp, PrismError
from .evaluation import evaluate
from .frames import results
from .images import image_array
from .messages import Action, ActionLike, Call, Observation, StepResult, TaskInfo
from .registration import register
from .training import TrainingEnv, VectorEnv

__all__ = [
    "Action",
    "ActionLike",
    "Agent",
    "Call",
    "Client",
    "Episode",
    "GiveUp",
    "Observation",
    "Policy",
    "PrismEnv",
    "PrismError",
    "StepResult",
    "TaskInfo",
    "TrainingEnv",
    "VectorEnv",
    "attribute",
    "diagnose",
    "evaluate",
    "findings",
    "image_array",
    "results",
    "steps",
]

register()
