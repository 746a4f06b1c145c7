import type { ReactNode } from 'react';
import { Segmented } from '../ui/segmented';
import { usePreference } from '../ui/use-preference';
import { GroupedBars } from './grouped-bars';
import { GROUPING_NAMES, GROUPINGS, MEASURES } from './measures';
import type { Series } from './series';

/** SR, Steps and TC, under a grouping of the user's choice. */
export function Breakdown({ series }: { readonly series: readonly Series[] }): ReactNode {
  const [grouping, setGrouping] = usePreference('grouping', GROUPING_NAMES, 'tier');
  const groups = GROUPINGS[grouping].groups(series.flatMap(({ episodes }) => episodes));
  return (
    <>
      <div className="line section-line">
        <span className="muted">By</span>
        <Segmented
          label="Group by"
          options={GROUPING_NAMES.map((name) => [name, GROUPINGS[name].title])}
          value={grouping}
          onChange={setGrouping}
        />
        <span className="muted last">Choose a bar to open its episodes.</span>
      </div>
      <div className={groups.length > 3 || series.length > 3 ? 'charts stacked' : 'charts'}>
        {Object.entries(MEASURES).map(([key, measure]) => (
          <GroupedBars key={key} measure={measure} groups={groups} series={series} />
        ))}
      </div>
    </>
  );
}
