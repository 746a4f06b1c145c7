import type { Finding } from '../../analysis/findings/findings';

/** Of the findings that hold an episode: the one that the user came from, or else its blocker's, or else the largest. */
export function findingOf<Each extends Pick<Finding, 'key' | 'episodes' | 'steps'>>(
  findings: readonly Each[],
  episode: string,
  blockerStep: number | undefined,
  linkedKey: string | undefined,
): Each | undefined {
  const holding = findings.filter(({ episodes }) => episodes.includes(episode));
  return (
    holding.find(({ key }) => key === linkedKey) ??
    holding.find(({ episodes, steps }) => steps[episodes.indexOf(episode)] === blockerStep) ??
    holding[0]
  );
}
