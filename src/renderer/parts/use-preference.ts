import { useState } from 'react';

/** One of a few choices, remembered from launch to launch. */
export function usePreference<Choice extends string>(
  key: string,
  choices: readonly Choice[],
  fallback: Choice,
): [Choice, (choice: Choice) => void] {
  const [choice, setChoice] = useState(
    () => choices.find((each) => each === localStorage.getItem(key)) ?? fallback,
  );
  const choose = (next: Choice): void => {
    localStorage.setItem(key, next);
    setChoice(next);
  };
  return [choice, choose];
}
