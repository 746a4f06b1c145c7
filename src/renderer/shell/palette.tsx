import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Command } from 'cmdk';
import { useState, type ReactNode } from 'react';
import { mentions, wordsOf } from '../../base/words';
import { SCREENS } from '../../host/channel';
import type { RunView } from '../../service/runs/views';
import type { SearchHit } from '../../service/workspace/views';
import { go } from '../address';
import { queries } from '../api/client';
import { Highlighted } from '../parts/highlighted';
import { Modal } from '../parts/modal';
import { Problem } from '../parts/notices';
import { runTitle } from '../parts/run-facts';
import { useSettled } from '../parts/use-settled';
import { paths } from '../paths';
import { copyLink, obey } from './commands';
import { closeDialog, dialog } from './dialogs';
import { useTheme } from './use-theme';

interface Entry {
  readonly title: string;
  readonly keys?: string;
  readonly act: () => void;
}

const WHERE = { instruction: 'Instruction', summary: 'Summary', note: 'Note' };

function hrefOf({ run, episode, step }: SearchHit): string {
  return episode ? paths.replay(run, episode, { step: step?.toString() }) : paths.run(run);
}

export function Palette({ runs }: { readonly runs: readonly RunView[] }): ReactNode {
  const [text, setText] = useState('');
  const { other, setTheme } = useTheme();
  const link = /#\/\S*/.exec(text)?.[0];
  const words = wordsOf(text);
  const sought = useSettled(link ? '' : text, 150);
  const found = useQuery(
    queries.workspace.search.queryOptions({
      input: { text: sought },
      placeholderData: keepPreviousData,
      gcTime: 0,
    }),
  );

  const commands: Entry[] = [
    ...SCREENS.map((screen, index) => ({
      title: `Go to ${screen}`,
      keys: `Alt ${index + 1}`,
      act: () => obey({ name: 'go', path: screen.toLowerCase() }),
    })),
    { title: 'New run', keys: 'N', act: () => obey({ name: 'new-run' }) },
    { title: 'New study', act: () => dialog.set({ name: 'new-run', draft: { kind: 'study' } }) },
    { title: 'Play by hand', act: () => dialog.set({ name: 'new-run', draft: { kind: 'hand' } }) },
    { title: 'Edit the failure modes', act: () => dialog.set({ name: 'modes' }) },
    { title: 'Copy a link to this place', act: () => copyLink() },
    { title: 'Import a bundle', act: () => dialog.set({ name: 'import' }) },
    { title: 'Open a database', act: () => dialog.set({ name: 'database' }) },
    { title: `Use the ${other} theme`, act: () => setTheme(other) },
    { title: 'Settings: name and keys', act: () => obey({ name: 'settings' }) },
    { title: 'Keyboard shortcuts', keys: '?', act: () => obey({ name: 'shortcuts' }) },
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
      .filter(({ title }) => mentions(title, words))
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
  const hits = words.length > 0 && !link ? (found.data ?? []) : [];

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
          placeholder="A command, a run, words of an instruction, summary or note, or a link"
        />
        <Problem error={found.error} />
        <Command.List>
          <Command.Empty>
            {sought === text && !found.isFetching ? 'Nothing was found.' : 'Searching…'}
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
            'In instructions, summaries and notes',
            hits.map((hit, index) =>
              item(
                `hit ${index}`,
                () => go(hrefOf(hit)),
                <>
                  <p className="clipped">
                    <Highlighted text={hit.text} words={words} fromFirst />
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
