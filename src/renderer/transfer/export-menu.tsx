import type { ReactNode } from 'react';
import { inspectFileName } from '../../analysis/inspect-file';
import { plural } from '../../base/format';
import type { RunView } from '../../service/runs/views';
import type { ExportRequest } from '../../service/transfer/requests';
import { openDialog } from '../ui/dialog-host';
import { save, saveAs } from '../ui/save';
import { SaveMenu } from '../ui/save-menu';
import { toast } from '../ui/toast';
import { DatasetDialog } from './dataset-dialog';
import { fetchExport } from './fetch-export';
import { TrainingDataDialog } from './training-data-dialog';

type ExportFormat = Omit<ExportRequest, 'runs'> & { readonly extension: string };

const FORMATS: Readonly<Record<string, ExportFormat>> = {
  'Report, as one HTML page': { format: 'html', extension: 'html' },
  'Bundle, for another database': { format: 'bundle', extension: 'prism' },
  'Episodes as CSV': { format: 'csv', table: 'episodes', extension: 'csv' },
  'Steps as CSV': { format: 'csv', table: 'steps', extension: 'csv' },
  'Unmet clauses as CSV': { format: 'csv', table: 'unmet', extension: 'csv' },
  'Tags as CSV': { format: 'csv', table: 'tags', extension: 'csv' },
  'Steps as JSON Lines': { format: 'jsonl', table: 'steps', extension: 'jsonl' },
  'Model calls as JSON Lines': { format: 'jsonl', table: 'calls', extension: 'jsonl' },
  'Inspect log': { format: 'inspect', extension: 'json' },
  'ATIF trajectories as JSON Lines': { format: 'atif', extension: 'jsonl' },
};

async function download(
  runs: readonly RunView[],
  name: string,
  { extension, ...options }: ExportFormat,
): Promise<void> {
  toast('Writing the file…');
  const { content, summary } = await fetchExport({ runs: runs.map(({ id }) => id), ...options });
  if (options.format === 'inspect' && runs[0]) saveAs(inspectFileName(runs[0]), content);
  else save(`${name} ${options.table ?? (summary ? options.format : '')}`, extension, content);
  if (summary) openDialog(<DatasetDialog summary={summary} />);
}

export function ExportMenu({ runs }: { readonly runs: readonly RunView[] }): ReactNode {
  const name =
    runs.length > 2 ? plural(runs.length, 'run') : runs.map((run) => run.name).join(' and ');
  const formats = Object.entries(FORMATS)
    .filter(([, { format }]) => format !== 'inspect' || runs.length === 1)
    .map(([title, options]) => [title, () => download(runs, name, options)] as const);
  const askForTrainingData = (): void =>
    openDialog(<TrainingDataDialog runs={runs.map(({ id }) => id)} name={name} />);
  return (
    runs.length > 0 && (
      <SaveMenu
        name={name}
        formats={{ ...Object.fromEntries(formats), 'Training data…': askForTrainingData }}
        isInCorner={false}
      />
    )
  );
}
