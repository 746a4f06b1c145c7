/** Inspect lists a JSON log, and reads its samples, only if the file's name begins with a timestamp. */
export function isInspectFileName(name: string): boolean {
  return /^\d{4}-\d\d-\d\dT\d\d[:-]\d\d[:-]\d\d.*\.json$/.test(name);
}

export function inspectFileName({ id, createdAt }: { id: string; createdAt: string }): string {
  return `${createdAt.slice(0, 19).replaceAll(':', '-')}_prism_${id.slice(0, 8)}.json`;
}
