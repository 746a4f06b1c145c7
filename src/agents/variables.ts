/** The prompt variables that every design can offer, and what each holds. */

/** These stay the same through an episode. */
export const TASK_VARIABLES = {
  instruction: "The task's wording",
  actions: 'The 21 actions, with their targets',
  rooms: "Every room's name",
  inventory: 'The classes in each room at the start: the long-term memory',
} as const;

export const VIEW_VARIABLES = {
  room: "The agent's room",
  adjacentRooms: 'Its neighbours',
  roomClasses: 'The classes in it at the start',
  visible: 'The objects in view, near and far, with their states',
  holding: "The held object's id",
  highlighted: "The highlighted object's id",
  stepsLeft: 'The steps that are left',
} as const;
