/** The prompt variables that every design can offer, and what each holds. */

/** These stay the same through an episode. */
export const TASK_VARIABLES = {
  instruction: "The task's wording",
  actions: 'The 21 actions, with their targets. In a challenge task, its three too',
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
  step: 'The number of the step to take, from 1',
  stepsLeft: 'The steps that are left',
  questionsLeft: 'The questions that are left. Only in a challenge task',
  messages: 'What was said to the agent since its last step. Left out if nothing was',
} as const;
