import type { Parts } from '../suite';

export function open(): Promise<Parts> {
  return Promise.resolve({});
}
