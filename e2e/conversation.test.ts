/** A design that holds a conversation, from the new-run form to its replay. */
import { expect, it } from 'vitest';
import { complete, scriptedEndpoint, USAGE } from '../src/models/testing/endpoint';
import { commandLine } from './support/cli';
import { seed } from './support/database';
import { gone, seen } from './support/waits';
import { expectAccessible, openDesktop, press } from './support/window';

const CALLS = [
  ['move_to_room', 'living_room'],
  ['turn_right', 130],
  ['look_down', undefined],
  ['turn_on', 'heater_1'],
] as const;

it(
  'starts a run of tool calls, keeps a key to its address, and replays the conversation',
  { timeout: 300_000 },
  async (context) => {
    const { folder, database } = commandLine();
    await seed(database, { agent: 'oracle', name: 'ceiling', tasks: 'R-7-02' });
    const first = await scriptedEndpoint(() => 'unused');
    const second = await scriptedEndpoint(({ body }, response) => {
      const turn = (body.messages as { role: string }[]).filter(({ role }) => role === 'assistant');
      const [name, target] = CALLS[turn.length] ?? CALLS[0];
      const call = {
        id: `call${turn.length}`,
        function: { name, arguments: JSON.stringify({ target }) },
      };
      const message = { content: `Idea ${turn.length + 1} of <b>mine</b>.`, tool_calls: [call] };
      const usage = { ...USAGE, prompt_tokens_details: { cached_tokens: 60 } };
      complete(response, message, 'tool_calls', { usage });
    });
    const { page, errors } = await openDesktop(context, folder);
    const button = (name: string) => page.getByRole('button', { name, exact: true }).click();
    const field = (label: string) => page.getByLabel(label, { exact: true });

    await button('New run');
    await field('Address').fill(first.baseUrl);
    await field('Key').fill('sk-for-the-first');
    await field('Address').fill(second.baseUrl);
    await field('Model').fill('scripted');
    await field('Design').selectOption('tools');
    await gone(field('Preset'));
    await field('Tasks').fill('R-7-02');
    await page.getByText('More settings').click();
    await field('Top-p').fill('0.5');
    await field('Extra request fields, as JSON').fill('{top_k: 20}');
    await button('Start run');
    await seen(page.getByText('This is not JSON.'));
    await expectAccessible(page);
    await field('Extra request fields, as JSON').fill('{"top_k": 20}');
    await button('Start run');

    const episode = page.getByRole('link', { name: /^R-7-02: Success/ });
    await seen(page.getByText('Read from the prompt cache: 240 tokens'));
    expect(second.requests.at(-1)?.body).toMatchObject({ top_p: 0.5, top_k: 20 });
    expect([first.visits, second.visits.filter(({ authorization }) => authorization)]).toEqual([
      [],
      [],
    ]);
    await button('Settings');
    await seen(page.getByText('A key is sent only to the address'));
    expect(await page.getByText('Key saved').count()).toBe(0);
    await button('Close');

    await episode.click();
    await seen(page.getByText('tools · scripted'));
    await seen(page.getByLabel('Search the thoughts'));
    await press(page, 'Home', 'ArrowRight', 'ArrowRight');
    await seen(page.locator('[aria-current="true"]').getByText('Idea 2 of <b>mine</b>.'));
    await button('Calls');
    const turn = page.getByRole('group', { name: 'This turn' });
    await seen(turn.getByText('Result of move_to_room({"target":"living_room"})'));
    await seen(turn.getByText('turn_right({"target":130})'));
    expect(await turn.textContent()).not.toMatch(/Idea 1|JSON/);
    await seen(page.getByText('100 in (60 cached)'));
    await expectAccessible(page);

    await press(page, 'y');
    await field('Who goes on').selectOption('react');
    await button('Fork');
    await seen(page.getByRole('region', { name: 'Episode B' }));
    await expect
      .poll(() => second.requests.at(-1)?.system, { timeout: 60_000 })
      .toContain('Action:');
    expect(errors).toEqual([]);
  },
);
