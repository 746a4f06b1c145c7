import type { Parts } from '../suite';
import { fuzz } from './fuzz/long-round';
import { kills } from './kills';

export function open(): Promise<Parts> {
  return Promise.resolve({ kills, fuzz });
}
