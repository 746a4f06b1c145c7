/** Equal for two spellings of one name, which may differ in case, spacing and Unicode form. */
export function personKey(name: string): string {
  return name.normalize('NFKC').trim().replace(/\s+/g, ' ').toUpperCase().toLowerCase();
}

export function isSamePerson(first: string, second: string): boolean {
  return personKey(first) === personKey(second);
}
