/** The one whose id begins so, such as the short id that the command line prints. Undefined if several do. */
export function findById<Item extends { readonly id: string }>(
  items: readonly Item[] | undefined,
  beginning: string,
): Item | undefined {
  const [found, other] = items?.filter(({ id }) => id.startsWith(beginning)) ?? [];
  return other ? undefined : found;
}
