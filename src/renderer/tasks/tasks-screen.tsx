import type { ReactNode } from 'react';
import { usePathParams } from '../navigation/hash-router';
import { go } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { Segmented } from '../ui/segmented';
import { Apartments } from './apartments';
import { Suite } from './suite';
import { VerificationQueue } from './verification-queue';
import './tasks.css';

const TABS = [
  ['suite', 'Tasks'],
  ['apartments', 'Apartments'],
  ['queue', 'To verify'],
] as const;

export function TasksScreen(): ReactNode {
  const { tab: asked, id } = usePathParams();
  const tab = TABS.find(([name]) => name === asked)?.[0] ?? 'suite';
  const tabs = (
    <Segmented label="View" options={TABS} value={tab} onChange={(next) => go(paths.tasks(next))} />
  );
  if (tab === 'apartments') return <Apartments tabs={tabs} id={id} />;
  return tab === 'queue' ? (
    <VerificationQueue tabs={tabs} id={id} />
  ) : (
    <Suite tabs={tabs} id={id} />
  );
}
