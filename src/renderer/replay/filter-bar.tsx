import { X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { InputError } from '../../base/errors';
import { formatNumber } from '../../base/format';
import type { ListedEpisode } from '../../service/episodes/views';
import { FAMILIES, FAMILY_NAMES, TIER_NAMES, tiersOf } from '../../sim/task/tiers';
import { CHIPS, filtered, readQuery, UNTAGGED, type Filter } from '../shared/episode-filter';
import { useModes } from '../shared/use-modes';
import { SearchBox } from '../ui/search-box';
import { Segmented } from '../ui/segmented';
import { Select } from '../ui/select';

const OUTCOMES = [
  ['', 'All'],
  ['failed', 'Failed'],
  ['solved', 'Solved'],
] as const;

export function FilterBar({
  episodes,
  filter,
  finding,
  onChange,
}: {
  readonly episodes: readonly ListedEpisode[];
  readonly filter: Filter;
  /** The title of the filter's finding. */
  readonly finding: string | undefined;
  /** Gets the parts that change. */
  readonly onChange: (changes: Filter) => void;
}): ReactNode {
  const { modes } = useModes();
  const query = readQuery(filter.text);
  const chips = { ...CHIPS, finding: () => finding ?? 'A finding' };
  const families = FAMILIES.filter(
    (family) => family === filter.family || episodes.some((episode) => episode.family === family),
  );
  const levels = [...new Set(episodes.flatMap(({ level }) => level ?? []))].sort((a, b) => a - b);
  const search = useRef<HTMLInputElement>(null);
  useHotkeys('f', () => onChange({ outcome: filter.outcome === 'failed' ? undefined : 'failed' }));
  useHotkeys('slash', () => search.current?.focus(), { preventDefault: true });
  return (
    <>
      <Segmented<string>
        label="Outcome"
        options={OUTCOMES.map(([outcome, title]) => [
          outcome,
          `${title} ${formatNumber(filtered(episodes, { ...filter, outcome }).length)}`,
        ])}
        value={filter.outcome ?? ''}
        onChange={(outcome) => onChange({ outcome })}
      />
      <div className="fields tight">
        <Select<string>
          label="Tier"
          options={[
            ['', 'Any tier'],
            ...tiersOf(episodes).map((tier) => [tier, TIER_NAMES[tier]] as const),
          ]}
          value={filter.tier ?? ''}
          onChange={(tier) => onChange({ tier })}
        />
        <Select
          label="Tag"
          options={[
            ['', 'Any tag'],
            [UNTAGGED, 'Untagged'],
            ...modes.map(({ id, name }) => [id, name] as const),
          ]}
          value={filter.mode ?? ''}
          onChange={(mode) => onChange({ mode })}
        />
      </div>
      {families.length > 0 && (
        <div className="fields tight">
          <Select<string>
            label="Family"
            options={[
              ['', 'Any family'],
              ...families.map((family) => [family, FAMILY_NAMES[family]] as const),
            ]}
            value={filter.family ?? ''}
            onChange={(family) => onChange({ family })}
          />
          <Select<string>
            label="Level"
            options={[
              ['', 'Any level'],
              ...levels.map((level) => [String(level), `Level ${level}`] as const),
            ]}
            value={filter.level ?? ''}
            onChange={(level) => onChange({ level })}
          />
        </div>
      )}
      <SearchBox
        ref={search}
        label="Search episodes"
        placeholder="Words, or stage:never_seen"
        value={filter.text ?? ''}
        onChange={(text) => onChange({ text })}
      />
      {query instanceof InputError && (
        <small className="toned bad" role="alert">
          {query.message}
        </small>
      )}
      {Object.entries(chips).map(([key, describe]) => {
        const value = filter[key as keyof Filter];
        return (
          value && (
            <button
              key={key}
              type="button"
              className="badge live chip"
              title={`Remove this filter: ${describe(value)}`}
              onClick={() => onChange({ [key]: undefined })}
            >
              <span className="clipped">{describe(value)}</span> <X />
            </button>
          )
        );
      })}
    </>
  );
}
