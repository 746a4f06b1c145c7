"""Serves the training environment to OpenEnv's clients: `python -m prism_workbench.openenv`."""
