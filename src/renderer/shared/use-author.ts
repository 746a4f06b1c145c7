import { useQuery } from '@tanstack/react-query';
import { create } from 'zustand';
import { queries } from '../api/client';

const KEY = 'author';
/** Unlike `localStorage`, a cookie outlives a change of port. The desktop app has none, and needs none. */
const COOKIE = 'prism-author';
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

function lastChosen(): string {
  const cookies = new URLSearchParams(document.cookie.replaceAll('; ', '&'));
  return cookies.get(COOKIE) ?? localStorage.getItem(KEY) ?? '';
}

/** A tab begins with the name that was chosen last, and then keeps its own, so that two people can have one each. */
const useChosenName = create<string>(() => {
  const name = sessionStorage.getItem(KEY) ?? lastChosen();
  sessionStorage.setItem(KEY, name);
  return name;
});

function setAuthor(name: string): void {
  useChosenName.setState(name, true);
  sessionStorage.setItem(KEY, name);
  localStorage.setItem(KEY, name);
  const pair = new URLSearchParams({ [COOKIE]: name }).toString();
  document.cookie = `${pair}; max-age=${COOKIE_SECONDS}; samesite=strict`;
}

interface Author {
  /** The name under which tags and verdicts are given: the chosen one, or else the system's user. */
  readonly author: string;
  /** Empty for none. */
  readonly chosenName: string;
  readonly systemName: string;
  readonly setAuthor: (name: string) => void;
}

export function useAuthor(): Author {
  const systemName = useQuery(queries.workspace.describe.queryOptions()).data?.author ?? 'unknown';
  const chosenName = useChosenName();
  return { author: chosenName.trim() || systemName, chosenName, systemName, setAuthor };
}
