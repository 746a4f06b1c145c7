import type { ProbeName } from '../probe-names';

/** A user's code, in the place of one probe. */
export interface OwnProbe {
  /** An absolute path. */
  readonly file: string;
  /** The export, or the Python class. Null for the default export, or the only class with the method. */
  readonly name: string | null;
  /** Of the file's text, with LF line ends. What the file imports is not in it. */
  readonly hash: string;
}

export type OwnProbes = Readonly<Partial<Record<ProbeName, OwnProbe>>>;

export const METHODS: Readonly<Record<ProbeName, string>> = {
  perception: 'perceive',
  memory: 'remember',
  planning: 'plan',
};
