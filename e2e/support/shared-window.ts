/** One database and one desktop app for all the tests of a file. Each test gets a fresh page, with nothing stored. */
import { expect, onTestFinished, type TestContext } from 'vitest';
import { sharedDatabase, untilFileEnds } from './database';
import { allowHolding } from './hold';
import { controlsOf, electronFor, launchDesktop } from './window';

const PAGE = 'prism://workbench/';

/** Call it at the top of a test file. The function that it gives skips the test where the app cannot run. */
export function sharedWindow() {
  const defer = untilFileEnds();
  async function start(electron: string) {
    const bench = await sharedDatabase(defer);
    const { app, page, errors } = await launchDesktop(electron, bench.folder);
    defer(() => app.close());
    await page.waitForURL(`${PAGE}**`);
    await allowHolding(page);
    return { bench, page, errors };
  }
  let shared: ReturnType<typeof start> | undefined;

  return async (context: TestContext) => {
    const { bench, page, errors } = await (shared ??= start(electronFor(context)));
    // The app's "Not found" page has its origin, and no script that could store something again.
    await page.goto(`${PAGE}nothing`);
    await page.evaluate('localStorage.clear(); sessionStorage.clear()');
    errors.length = 0;
    onTestFinished(() => expect(errors).toEqual([]));

    /** Loads the page, at a link such as `#/runs`. */
    async function open(link: string) {
      await page.goto(PAGE + link);
      return controlsOf(page);
    }
    return { ...bench, open };
  };
}
