import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

function sortKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** JSON in which the order of keys does not count. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(value, sortKeys);
}

/** The first 64 bits of the SHA-256 of a value's JSON, in hex. The order of keys does not count. */
export function hashOf(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(sortedJson(value)))).slice(0, 16);
}
