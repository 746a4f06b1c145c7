// Remakes the manual's pictures in the real desktop app, from the samples of a first launch.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron } from 'playwright-core';
import { runnerImport } from 'vite';

process.chdir(join(import.meta.dirname, '..'));
/** @type {{ module: typeof import('../src/host/programs') }} */
const { module: programs } = await runnerImport('./src/host/programs.ts');
const executablePath = programs.findElectron();
if (!executablePath || !programs.hasDisplay()) {
  console.error(
    'prism: The screenshots need Electron and a display. Run "npm start" once, or use xvfb-run.',
  );
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'prism-'));
const app = await _electron.launch({
  executablePath,
  args: [
    ...programs.SANDBOX_FLAGS,
    ...(process.platform === 'linux' ? ['--use-angle=gl'] : []),
    `--user-data-dir=${folder}`,
    '.',
  ],
  env: { ...process.env, PRISM_DB: join(folder, 'prism.db') },
});
try {
  const page = await app.firstWindow();
  page.setDefaultTimeout(300_000);
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
  await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]?.setContentSize(1440, 900),
  );
  /** @type {(name: string | RegExp) => Promise<void>} */
  const follow = (name) => page.getByRole('link', { name }).first().click();
  /** @type {(name: string) => Promise<void>} */
  const capture = async (name) => {
    await page.mouse.move(0, 0);
    await page.waitForTimeout(3000);
    await page.screenshot({ path: `docs/images/${name}.png` });
  };

  // A first launch opens on a replay.
  await page.getByText('Step 4 of').waitFor();
  await follow('Runs');
  await page.getByRole('link', { name: /sample-symbolic/ }).waitFor();
  await page.getByText('Running', { exact: true }).first().waitFor({ state: 'detached' });
  await follow(/^R-5-22:/);
  await page.getByText('Step 0 of').waitFor();
  await page.getByRole('button', { name: 'The blocker' }).click();
  await page.locator('canvas[data-drawn]').waitFor();
  await capture('first-why');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Follow' }).click();
  await page.keyboard.press('w');
  await page.getByRole('navigation', { name: 'Forks' }).getByRole('link').nth(1).click();
  await page.getByRole('button', { name: 'Beside its parent' }).click();
  await page.locator('canvas[data-drawn]').nth(1).waitFor();
  await capture('first-fork');

  await follow('Runs');
  await follow(/sample-symbolic/);
  await page.getByRole('button', { name: 'Test with aids' }).first().click();
  await page.getByText('Still to play').waitFor();
  await page.getByRole('button', { name: 'Start the reruns' }).click();
  await page.getByText('Aided reruns:').waitFor();
  await page.getByText('Aided reruns:').waitFor({ state: 'detached' });
  await capture('findings');
  await follow(/^L-9-13:/);
  await page.getByText('Step 0 of').waitFor();
  for (const key of ['f', 'Shift+ArrowRight', 'Shift+ArrowRight']) await page.keyboard.press(key);
  await page.locator('canvas[data-drawn]').waitFor();
  await capture('replay');

  await follow('Compare');
  await page.getByRole('button', { name: 'None' }).click();
  for (const agent of ['symbolic', 'oracle', 'sweep', 'random'])
    await page.getByRole('checkbox', { name: `sample-${agent}` }).check();
  await capture('compare');

  await page.getByRole('button', { name: 'Two runs' }).click();
  await follow(/^L-9-13/);
  await page.getByRole('button', { name: 'Jump to the divergence' }).click();
  await page.locator('canvas[data-drawn]').nth(1).waitFor();
  await capture('pair');
} finally {
  await app.close();
  rmSync(folder, { recursive: true, force: true });
}
