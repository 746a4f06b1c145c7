/** With a number after it, if it is taken. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++)
    free = `${name.slice(0, 190).toWellFormed()} (${number})`;
  return free;
}
