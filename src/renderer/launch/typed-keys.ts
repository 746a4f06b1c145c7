import { api } from '../api/client';

/** What each endpoint form on screen holds in its key field, with the address that it shows now. */
export const typedKeys = new Map<string, { readonly baseUrl: string; readonly key: string }>();

/** Called before an endpoint is used. Any earlier, and a key typed ahead of its address would be saved for another. */
export async function saveTypedKeys(): Promise<void> {
  for (const typed of typedKeys.values()) await api.keys.set(typed);
}
