/** A step of a recorded episode. */
export interface FeaturedStep {
  readonly run: string;
  readonly episode: string;
  readonly step: number;
}
