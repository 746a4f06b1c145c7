import type { Parts } from '../suite';
import { kills } from './kills';

export function open(): Promise<Parts> {
  return Promise.resolve({ kills });
}
