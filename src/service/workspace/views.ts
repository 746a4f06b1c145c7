export interface WorkspaceView {
  readonly version: string;
  readonly database: string;
  /** The other databases that were opened, latest first. */
  readonly recent: readonly string[];
  /** Who a label is from unless it says otherwise. */
  readonly author: string;
}

export interface SearchHit {
  readonly where: 'instruction' | 'summary' | 'thought' | 'note';
  readonly run: string;
  readonly runName: string;
  /** Null for a run's note. */
  readonly episode: string | null;
  readonly task: string | null;
  readonly step: number | null;
  readonly text: string;
}
