export type Parameters = Readonly<Record<string, string | number | Buffer | null>>;

/** As much of a connection as works before its file has been migrated. */
export interface Sql {
  /** The caller names the row's type, which SQL cannot. */
  all<Row>(sql: string, parameters?: Parameters): Row[];
  /** Gives the number of rows changed. */
  run(sql: string, parameters?: Parameters): number;
  /** Several statements, without parameters. */
  script(sql: string): void;
  /** Takes the write lock at once, since a read that later wants it could not wait for it. */
  write<Result>(work: () => Result): Result;
  /** Reads from one state of the file, whatever other processes write meanwhile. */
  read<Result>(work: () => Result): Result;
}
