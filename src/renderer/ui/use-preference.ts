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

function remember(key: string, text: string | null): void {
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
  useStorage.setState({ [key]: text });
}

/** Text that is remembered from launch to launch. Every component that uses a key sees the same. */
export function useStoredText(key: string): [string | null, (text: string | null) => void] {
  return [useStorage((stored) => stored[key] ?? null), (text) => remember(key, text)];
}

/** All the stored texts, for a component whose keys depend on its data. */
export function useStoredTexts(): [Stored, typeof remember] {
  return [useStorage(), remember];
}

/** A stored choice, its setter, and a function that cycles through the choices. */
export function usePreference<Choice extends string>(
  key: string,
  choices: readonly Choice[],
  fallback: Choice,
): [Choice, (choice: Choice) => void, (places?: number) => void] {
  const [text, setText] = useStoredText(key);
  const choice = choices.find((each) => each === text) ?? fallback;
  return [
    choice,
    setText,
    (places = 1) =>
      setText(choices.at((choices.indexOf(choice) + places) % choices.length) ?? choice),
  ];
}
