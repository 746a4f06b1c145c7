/** A variation of a task has its id, a tilde and a seed. */
export function variationId(id: string, seed: number): string {
  return `${originalId(id)}~${seed}`;
}

export function originalId(id: string): string {
  return id.replace(/~\d+$/, '');
}
