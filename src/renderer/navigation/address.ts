/** Where the window is. Every place has an address after the `#`, so links and history work in both hosts. */
import { createStore, useStore } from '../ui/store';

export type Params = Readonly<Record<string, string | undefined>>;

export interface Address {
  readonly parts: readonly string[];
  readonly params: Params;
  /** A new one for each place that is gone to, and the same while its parameters are amended. */
  readonly arrival: symbol;
}

function read(): Address {
  const [path = '', query] = location.hash.slice(1).split('?');
  const decode = (part: string): string => new URLSearchParams(`=${part}`).get('') ?? part;
  return {
    parts: path.split('/').filter(Boolean).map(decode),
    params: Object.fromEntries(new URLSearchParams(query)),
    arrival: Symbol(),
  };
}

const address = createStore(read());
addEventListener('hashchange', () => address.set(read()));

export function useAddress(): Address {
  return useStore(address);
}

export function hrefOf(parts: readonly (string | undefined)[], params: Params = {}): string {
  const query = new URLSearchParams(
    Object.entries(params).flatMap(([key, value]) => (value ? [[key, value]] : [])),
  ).toString();
  return `#/${parts.flatMap((part) => (part ? encodeURIComponent(part) : [])).join('/')}${query && `?${query}`}`;
}

export function go(href: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', href);
  address.set(read());
}

/** Changes some of the present address's parameters. */
export function amend(changes: Params): void {
  const { parts, params } = read();
  history.replaceState(null, '', hrefOf(parts, { ...params, ...changes }));
  address.set({ ...read(), arrival: address.get().arrival });
}

/** Writes the playhead into the history, for going back, without telling the screen that put it there. */
export function noteStep(step: number): void {
  const { parts, params } = read();
  history.replaceState(
    null,
    '',
    hrefOf(parts, { ...params, step: step > 0 ? String(step) : undefined }),
  );
}

export function stepIn({ step }: Params): number | undefined {
  return /^\d+$/.test(step ?? '') ? Number(step) : undefined;
}
