import assert from 'node:assert/strict';

/** Fails the test if a value that it goes on to use is missing. */
export function present<Value>(value: Value | null | undefined): Value {
  assert(value !== null && value !== undefined, 'Expected a value.');
  return value;
}
