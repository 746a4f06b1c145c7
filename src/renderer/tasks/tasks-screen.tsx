import type { ReactNode } from 'react';
import { go, type Params } from '../navigation/address';
import { paths } from '../navigation/paths';
import { Segmented } from '../ui/segmented';
import { Apartments } from './apartments';
import { Suite } from './suite';
import { VerificationQueue } from './verification-queue';
import './tasks.css';

const SHELVES = [
  ['suite', 'Tasks'],
  ['apartments', 'Apartments'],
  ['queue', 'To verify'],
] as const;

export function TasksScreen({
  shelf: asked,
  id,
  params,
}: {
  readonly shelf: string | undefined;
  readonly id: string | undefined;
  readonly params: Params;
}): ReactNode {
  const shelf = SHELVES.find(([name]) => name === asked)?.[0] ?? 'suite';
  const tabs = (
    <Segmented
      label="Shelf"
      options={SHELVES}
      value={shelf}
      onChange={(next) => go(paths.tasks(next))}
    />
  );
  if (shelf === 'apartments') return <Apartments tabs={tabs} id={id} />;
  return shelf === 'queue' ? (
    <VerificationQueue tabs={tabs} id={id} />
  ) : (
    <Suite tabs={tabs} id={id} params={params} />
  );
}
