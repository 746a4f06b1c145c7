from prism_workbench import ActionLike

# Solves B-3-01, in each form that an action may take.
PLAN: list[ActionLike] = [
    "move_to_room living_room",
    ("move_to", "speaker_1"),
    {"action": "turn_on", "target": "speaker_1", "summary": "The TV is next."},
    "turn_off tv_1",
]
