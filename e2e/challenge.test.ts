import { expect, it } from 'vitest';
import { EVENTS_TASK } from '../src/sim/testing/challenges';
import { commandLine } from './support/cli';
import { seen } from './support/waits';
import { expectAccessible, openDesktop, press } from './support/window';

it(
  'goes from a broken rule to the message that stated it',
  { timeout: 180_000 },
  async (context) => {
    const { start, folder } = commandLine();
    const waits = Array<object>(12).fill({ op: 'step', action: 'turn_left', target: 0 });
    const agent = start('env', '--name', 'idle');
    agent.child.stdin.end(
      [{ op: 'reset', task: EVENTS_TASK }, ...waits].map((each) => JSON.stringify(each)).join('\n'),
    );
    await agent.ended;

    const { page, errors } = await openDesktop(context, folder);
    await page.getByRole('link', { name: '1 failure let a deadline pass' }).click();
    await seen(page.getByText('Step 12 of 12'));
    await seen(page.getByRole('region', { name: 'Blocker' }).getByText('must be off by step 12'));
    await seen(page.getByTitle('Broken: The oven must be off by step 12.'));

    await press(page, 'Shift+X');
    const message = page.getByRole('region', { name: 'Last message' });
    await seen(page.getByText('Step 1 of 12'));
    await seen(message.getByText('I left the oven on'));
    await press(page, 'u');
    await seen(message.getByText('I have moved the keys'));

    await press(page, 'p', 'End');
    await seen(page.getByRole('button', { name: 'Rule 1: broken' }));
    await expectAccessible(page);
    expect(errors).toEqual([]);
  },
);
