import { caveats } from '../../analysis/format';
import { plural } from '../../base/format';
import type { RunView } from '../../service/runs/views';

type Compared = Pick<RunView, 'status' | 'report' | 'warnings'>;

function noticesOf({ status, report: { overall }, warnings }: Compared): string[] {
  const { unknownTokens, tc } = overall;
  return [
    ...(status === 'finished' ? [] : caveats(overall).slice(0, 1)),
    ...(unknownTokens > 0 && tc !== null
      ? [`TC leaves out ${plural(unknownTokens, 'episode')} with no token count.`]
      : []),
    ...warnings,
  ];
}

/** Each once, after the runs that it is about, since a study's runs share most of theirs. */
export function noticesAbout(
  series: readonly { readonly name: string; readonly run: Compared }[],
): string[] {
  const notices = series.flatMap(({ name, run }) =>
    [...new Set(noticesOf(run))].map((text) => ({ name, text })),
  );
  return [...Map.groupBy(notices, ({ text }) => text)].map(([text, about]) => {
    const names =
      about.length > 2 && about.length === series.length
        ? ['Every run']
        : about.map(({ name }) => name);
    return `${names.join(', ')}: ${text}`;
  });
}
