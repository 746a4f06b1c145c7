const WORDS = (
  'Done: went to the kitchen, opened refrigerator_door_1, picked up cup_1 and filled it at faucet_1, which is off again. ' +
  'To do: carry the cup to the bedroom, put it on the nightstand, and then switch on the lamp beside the bed. ' +
  'Where: the nightstand and the lamp are in the bedroom, left of the door. The book was seen on coffee_table_1 in the ' +
  'living_room. Picking up was refused once because the cup was too far away from the robot.'
).split(' ');

/** Stands in for what a model writes, when tokens are estimated. It begins with another word at each step. */
export function placeholderText(words: number, step: number): string {
  return Array.from({ length: words }, (_, index) => WORDS[(index + step) % WORDS.length]).join(
    ' ',
  );
}

const PLACEHOLDER = new RegExp(`(?:(?:${WORDS.join('|')}) ){10,}\\S+`, 'g');

/** For a prompt that is shown to the user. */
export function withoutPlaceholders(prompt: string): string {
  return prompt.replace(PLACEHOLDER, "(The model's own words will stand here.)");
}

export function placeholderThought(step: number): string {
  return placeholderText(30, step);
}
