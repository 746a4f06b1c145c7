import type { ReactNode } from 'react';
import { modesOf } from '../../analysis/failure-modes';
import { formatNumber, plural } from '../../base/format';
import { UNTAGGED } from '../shared/episode-filter';
import { useModes } from '../shared/use-modes';
import { Segmented } from '../ui/segmented';
import { usePreference } from '../ui/use-preference';
import { FailureBars } from './failure-bars';
import type { Series } from './series';

/** Tags and suggestions are different records, so the chart shows one or the other. */
export function ModesChart({ series }: { readonly series: readonly Series[] }): ReactNode {
  const { modes, colourOf } = useModes();
  const [source, setSource] = usePreference('modes-source', ['mode', 'suggested'], 'mode');
  const isTags = source === 'mode';
  return (
    <FailureBars
      title="Failure modes"
      series={series}
      field={source}
      classes={[
        ...modes.map(({ id, name }) => ({ id, name, colour: colourOf(id) })),
        { id: UNTAGGED, name: isTags ? 'Not tagged' : 'No suggestion', colour: 'var(--untagged)' },
      ]}
      classesOf={({ labels, suggestions }) =>
        isTags ? modesOf(labels) : suggestions.slice(0, 1).map(({ mode }) => mode)
      }
      tally={(failures) =>
        isTags
          ? `${formatNumber(failures.filter(({ labels }) => labels.length > 0).length)} of ${plural(failures.length, 'failure')} tagged by anyone`
          : `as suggested for ${plural(failures.length, 'failure')}`
      }
      columns={['mode', isTags ? 'tagged' : 'suggested']}
      controls={
        <Segmented
          label="Source"
          options={[
            ['mode', 'Tags'],
            ['suggested', 'Suggestions'],
          ]}
          value={source}
          onChange={setSource}
        />
      }
    />
  );
}
