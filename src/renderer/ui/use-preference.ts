import { useSyncExternalStore } from 'react';
import { createStore } from './store';

const changes = createStore(null);

/** Text that is remembered from launch to launch. Every component that uses a key sees the same. */
export function useRemembered(key: string): [string | null, (text: string | null) => void] {
  const text = useSyncExternalStore(changes.subscribe, () => localStorage.getItem(key));
  const remember = (next: string | null): void => {
    if (next === null) localStorage.removeItem(key);
    else localStorage.setItem(key, next);
    changes.set(null);
  };
  return [text, remember];
}

/** One of a few choices. The third function moves that many places on, round and round. */
export function usePreference<Choice extends string>(
  key: string,
  choices: readonly Choice[],
  fallback: Choice,
): [Choice, (choice: Choice) => void, (places?: number) => void] {
  const [text, remember] = useRemembered(key);
  const choice = choices.find((each) => each === text) ?? fallback;
  return [
    choice,
    remember,
    (places = 1) =>
      remember(choices.at((choices.indexOf(choice) + places) % choices.length) ?? choice),
  ];
}
