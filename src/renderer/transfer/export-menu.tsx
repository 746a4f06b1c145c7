import type { ReactNode } from 'react';
import { plural } from '../../base/format';
import type { RunView } from '../../service/runs/views';
import type { ExportRequest } from '../../service/transfer/requests';
import { api } from '../api/client';
import { save } from '../ui/save';
import { SaveMenu } from '../ui/save-menu';
import { toast } from '../ui/toast';

type Way = Omit<ExportRequest, 'runs'> & { readonly extension: string };

const WAYS: Readonly<Record<string, Way>> = {
  'Report, as one HTML page': { format: 'html', extension: 'html' },
  'Bundle, for another database': { format: 'bundle', extension: 'prism' },
  'Episodes as CSV': { format: 'csv', table: 'episodes', extension: 'csv' },
  'Steps as CSV': { format: 'csv', table: 'steps', extension: 'csv' },
  'Tags as CSV': { format: 'csv', table: 'tags', extension: 'csv' },
  'Steps as JSON Lines': { format: 'jsonl', table: 'steps', extension: 'jsonl' },
  'Model calls as JSON Lines': { format: 'jsonl', table: 'calls', extension: 'jsonl' },
  'Inspect log': { format: 'inspect', extension: 'json' },
};

async function download(
  runs: readonly RunView[],
  name: string,
  { extension, ...way }: Way,
): Promise<void> {
  toast('Writing the file…');
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  for await (const piece of await api.transfer.export({ runs: runs.map(({ id }) => id), ...way }))
    pieces.push(Uint8Array.from(atob(piece), (letter) => letter.charCodeAt(0)));
  save(`${name} ${way.table ?? ''}`, extension, new Blob(pieces));
}

export function ExportMenu({ runs }: { readonly runs: readonly RunView[] }): ReactNode {
  const name =
    runs.length > 2 ? plural(runs.length, 'run') : runs.map((run) => run.name).join(' and ');
  const ways = Object.entries(WAYS)
    .filter(([, { format }]) => format !== 'inspect' || runs.length === 1)
    .map(([title, way]) => [title, () => download(runs, name, way)] as const);
  return (
    runs.length > 0 && <SaveMenu name={name} ways={Object.fromEntries(ways)} isInCorner={false} />
  );
}
