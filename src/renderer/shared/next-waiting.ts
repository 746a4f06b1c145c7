/** Where a queue goes on: the first other row after this one that waits, or else the first before it. */
export function nextWaiting<Row>(
  rows: readonly Row[],
  from: Row,
  isWaiting: (row: Row) => boolean,
): Row | undefined {
  const place = rows.indexOf(from);
  return [...rows.slice(place + 1), ...rows.slice(0, Math.max(0, place))].find(isWaiting);
}
