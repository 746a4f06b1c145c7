import { InputError } from '../base/errors';
import type { Endpoint } from './endpoint';
import { PROFILES, serviceAt, tidyAddress } from './profiles';

/** Keys by the address that each was given for. */
export type SavedKeys = Readonly<Record<string, string>>;

export interface Vault {
  readonly keys: SavedKeys;
  /** False where the system cannot protect them, so that they are kept in memory alone. */
  readonly isLasting: boolean;
  readonly save: (keys: SavedKeys) => void;
}

/** The keys that this process may send. None ever leaves it but in a request to its own address. */
export class Keyring {
  readonly #keys: Map<string, string>;
  readonly #vault: Vault | undefined;

  constructor(vault?: Vault) {
    this.#keys = new Map(Object.entries(vault?.keys ?? {}));
    this.#vault = vault;
  }

  get addresses(): string[] {
    return [...this.#keys.keys()];
  }

  get isLasting(): boolean {
    return this.#vault?.isLasting ?? false;
  }

  /** Null forgets the address's key. */
  set(address: string, key: string | null): void {
    if (key === null) this.#keys.delete(tidyAddress(address));
    else this.#keys.set(tidyAddress(address), key);
    this.#vault?.save(Object.fromEntries(this.#keys));
  }

  /** A variable that the user named wins over a saved key, and that over the service's usual variable. Null if there is none. */
  keyFor(
    { apiKeyEnv, baseUrl }: Pick<Endpoint, 'apiKeyEnv' | 'baseUrl'>,
    field = 'apiKeyEnv',
  ): string | null {
    const service = PROFILES[serviceAt(baseUrl) ?? 'generic'];
    const [named, saved] = [
      apiKeyEnv && process.env[apiKeyEnv]?.trim(),
      this.#keys.get(tidyAddress(baseUrl)),
    ];
    const key = (apiKeyEnv === service.keyVariable ? [saved, named] : [named, saved]).find(Boolean);
    if (key && !/^[!-~]+$/.test(key))
      throw new InputError(
        'That variable holds spaces or other characters that no key has.',
        field,
      );
    if (key || apiKeyEnv === null) return key ?? null;

    // Another name is not repeated, in case a key was given in its place.
    throw new InputError(
      apiKeyEnv === service.keyVariable
        ? `${service.title} needs a key. Set ${apiKeyEnv}, or save one in the window. For another endpoint, give its address (--base-url).`
        : 'No environment variable of that name is set.',
      field,
    );
  }
}
