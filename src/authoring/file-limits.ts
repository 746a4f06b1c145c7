/** Far above real use, and low enough that a file past one is refused before memory runs out. */
export const FILE_LIMITS = {
  bytes: 100 * 2 ** 20,
  depth: 100,
  values: 10_000_000,
  /** In one task, scene or study. Each could be a fault, and zod lists them all. */
  valuesInOne: 100_000,
  /** In one ProcTHOR house or asset database, for the same reason. */
  valuesInAHouse: 500_000,
  /** More than these are not listed. */
  faults: 100,
} as const;
