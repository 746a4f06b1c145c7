/** Playwright's own `waitFor` fails when several elements match, and how many do can depend on what has loaded. */
import type { Locator } from 'playwright-core';

/** Waits until at least one match is visible. */
export function seen(locator: Locator): Promise<void> {
  return locator.filter({ visible: true }).first().waitFor();
}

/** Waits until nothing matches. */
export function gone(locator: Locator): Promise<void> {
  return locator.first().waitFor({ state: 'detached' });
}
