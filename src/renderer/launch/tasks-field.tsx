import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { plural } from '../../base/format';
import { explainError } from '../../service/api/issues';
import { TIERS } from '../../sim/task/tiers';
import { queries } from '../api/client';
import { TextField } from '../ui/controlled-fields';
import { useSettled } from '../ui/use-settled';

const SELECTIONS = [
  'all',
  'ablation',
  'dev',
  'test',
  ...TIERS,
  ...[1, 2, 3, 4, 5].map((number) => `apartment_${number}`),
];

interface Props {
  readonly value: string | undefined;
  readonly fault?: string | undefined;
  readonly onChange: (tasks: string | undefined) => void;
}

export function TasksField({ value, fault, onChange }: Props): ReactNode {
  const count = useQuery(
    queries.tasks.count.queryOptions({
      input: { tasks: useSettled(value, 400) },
      placeholderData: keepPreviousData,
      gcTime: 0,
    }),
  );
  const counted = count.data === undefined ? '' : `${plural(count.data, 'task')}. `;
  return (
    <TextField
      label="Tasks"
      placeholder="all"
      options={SELECTIONS}
      value={value}
      fault={fault ?? (count.error ? explainError(count.error) : undefined)}
      hint={`${counted}A list, a tier, an apartment, ids or globs (B-1-*,R-5-04), or a file.`}
      onChange={onChange}
    />
  );
}
