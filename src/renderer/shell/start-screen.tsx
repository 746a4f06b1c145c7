import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { queries } from '../api/client';
import { paths } from '../navigation/paths';
import { Pending } from '../ui/notices';
import { useStoredText } from '../ui/use-preference';

/** A first launch opens on a real model's failure and why it failed, and every other on `children`. */
export function StartScreen({ children }: { readonly children: ReactNode }): ReactNode {
  const { data: featured, isPending } = useQuery(queries.samples.featured.queryOptions());
  const [, setPane] = useStoredText('pane');
  const showWhy = useEffectEvent(() => setPane('why'));
  useEffect(() => {
    if (featured) showWhy();
  }, [featured]);
  if (isPending) return <Pending error={null}>Opening…</Pending>;
  if (!featured) return children;
  const { run, episode, step } = featured;
  // The router puts the link's `#` back.
  return <Redirect replace to={paths.replay(run, episode, { step: String(step) }).slice(1)} />;
}
