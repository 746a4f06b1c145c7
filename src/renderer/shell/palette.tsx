import { useQuery } from '@tanstack/react-query';
import { Command } from 'cmdk';
import { useState, type ReactNode } from 'react';
import { mentions, queryOf } from '../../base/text-search';
import { SCREENS, type MenuCommand } from '../../host/channel';
import type { SearchHit } from '../../service/workspace/views';
import { queries } from '../api/client';
import { ModesDialog } from '../labelling/modes-dialog';
import { openLaunch } from '../launch/open-launch';
import { go } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { copyLink } from '../shared/copy-link';
import { runTitle } from '../shared/run-facts';
import { useRuns } from '../shared/use-runs';
import { ImportDialog } from '../transfer/import-dialog';
import { closeDialog, openDialog } from '../ui/dialog-host';
import { Highlighted } from '../ui/highlighted';
import { Modal } from '../ui/modal';
import { Problem } from '../ui/notices';
import { useDebounced } from '../ui/use-debounced';
import { DatabaseDialog } from './database-dialog';
import { useTheme } from './use-theme';

interface Entry {
  readonly title: string;
  readonly keys?: string;
  readonly act: () => void;
}

const WHERE: Readonly<Record<SearchHit['where'], string>> = {
  instruction: 'Instruction',
  summary: 'Summary',
  thought: 'Thought',
  note: 'Note',
};

function hrefOf({ run, episode, step }: SearchHit): string {
  return episode ? paths.replay(run, episode, { step: step?.toString() }) : paths.run(run);
}

export function Palette({
  onCommand,
}: {
  readonly onCommand: (command: MenuCommand) => void;
}): ReactNode {
  const runs = useRuns();
  const [text, setText] = useState('');
  const { other, setTheme } = useTheme();
  const link = /#\/\S*/.exec(text)?.[0];
  const query = queryOf(text, 'prefix');
  const asked = useDebounced(link ? '' : text, 150);
  const found = useQuery(
    queries.workspace.search.queryOptions({
      input: { text: asked },
      gcTime: 0,
    }),
  );

  const commands: Entry[] = [
    ...SCREENS.map((screen, index) => ({
      title: `Go to ${screen}`,
      keys: `Alt ${index + 1}`,
      act: () => onCommand({ name: 'go', path: screen.toLowerCase() }),
    })),
    { title: 'New run', keys: 'N', act: () => onCommand({ name: 'new-run' }) },
    { title: 'New study', act: () => openLaunch({ kind: 'study' }) },
    { title: 'Play by hand', act: () => openLaunch({ kind: 'hand' }) },
    { title: 'Edit the failure modes', act: () => openDialog(<ModesDialog />) },
    { title: 'Copy a link to this place', act: () => copyLink() },
    { title: 'Import a bundle', act: () => openDialog(<ImportDialog />) },
    { title: 'Open a database', act: () => openDialog(<DatabaseDialog />) },
    { title: `Use the ${other} theme`, act: () => setTheme(other) },
    { title: 'Settings: name and keys', act: () => onCommand({ name: 'settings' }) },
    { title: 'Keyboard shortcuts', keys: '?', act: () => onCommand({ name: 'shortcuts' }) },
  ];
  const item = (key: string, act: () => void, content: ReactNode): ReactNode => (
    <Command.Item
      key={key}
      value={key}
      onSelect={() => {
        closeDialog();
        act();
      }}
    >
      {content}
    </Command.Item>
  );
  const group = (heading: string, items: readonly ReactNode[]): ReactNode =>
    items.length > 0 && <Command.Group heading={heading}>{items}</Command.Group>;
  const entries = (list: readonly Entry[]): ReactNode[] =>
    list
      .filter(({ title }) => mentions(title, query))
      .map(({ title, keys, act }) =>
        item(
          title,
          act,
          <span className="line">
            <span className="grow clipped">{title}</span>
            {keys && <kbd>{keys}</kbd>}
          </span>,
        ),
      );
  // The hits of an earlier text are not shown, since Enter would open one.
  const hits = asked === text ? (found.data ?? []) : [];

  return (
    <Modal
      title="Search and commands"
      description="Type a command, words to find, or a link."
      look="bare"
      onClose={closeDialog}
    >
      <Command shouldFilter={false} label="Search and commands" className="palette">
        <Command.Input
          autoFocus
          value={text}
          onValueChange={setText}
          maxLength={500}
          placeholder="A command, a run, words of an instruction, summary, thought or note, or a link"
        />
        <Problem error={found.error} />
        <Command.List>
          <Command.Empty>
            {asked === text && !found.isFetching ? 'Nothing was found.' : 'Searching…'}
          </Command.Empty>
          {link && item('link', () => go(link), 'Open this link')}
          {group('Commands', entries(commands))}
          {group(
            'Runs',
            entries(
              runs.map((run) => ({ title: runTitle(run), act: () => go(paths.run(run.id)) })),
            ).slice(0, 6),
          )}
          {group(
            'In instructions, summaries, thoughts and notes',
            hits.map((hit, index) =>
              item(
                `hit ${index}`,
                () => go(hrefOf(hit)),
                <>
                  <p className="clipped">
                    <Highlighted text={hit.text} query={query} fromFirst />
                  </p>
                  <p className="clipped muted">
                    <small>
                      {[WHERE[hit.where], hit.task, hit.step && `step ${hit.step}`, hit.runName]
                        .filter(Boolean)
                        .join(' · ')}
                    </small>
                  </p>
                </>,
              ),
            ),
          )}
        </Command.List>
      </Command>
    </Modal>
  );
}
