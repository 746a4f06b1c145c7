import { create } from 'zustand';

type Stored = Readonly<Record<string, string | null>>;

function readStorage(): Stored {
  return Object.fromEntries(
    Object.keys(localStorage).map((key) => [key, localStorage.getItem(key)]),
  );
}

/** Mirrors `localStorage`, which holds each preference as plain text under its own key. */
const useStorage = create<Stored>(readStorage);

// Another tab has changed it.
addEventListener('storage', () => useStorage.setState(readStorage(), true));

/** Text that is remembered from launch to launch. Every component that uses a key sees the same. */
export function useRemembered(key: string): [string | null, (text: string | null) => void] {
  const text = useStorage((stored) => stored[key] ?? null);
  const remember = (next: string | null): void => {
    if (next === null) localStorage.removeItem(key);
    else localStorage.setItem(key, next);
    useStorage.setState({ [key]: next });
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
