/** Waits that do not depend on timing. Playwright's own `waitFor` fails if several elements match, as a moment later they may. */
import type { Locator, Page } from 'playwright-core';

/** Waits until at least one match is visible. */
export function seen(locator: Locator): Promise<void> {
  return locator.filter({ visible: true }).first().waitFor();
}

/** Waits until nothing matches. */
export function gone(locator: Locator): Promise<void> {
  return locator.first().waitFor({ state: 'detached' });
}

/** Gives the text of the next toast, which `act` brings about. The page itself notes it, since it is shown only briefly. */
export async function toastAfter(page: Page, act: () => Promise<unknown>): Promise<string> {
  const noted = await page.evaluateHandle(() => {
    const shown = () => document.querySelector('.toast')?.textContent;
    const before = shown();
    const note = { text: '' };
    new MutationObserver(() => {
      if (shown() !== before) note.text ||= shown() ?? '';
    }).observe(document.body, { childList: true, characterData: true, subtree: true });
    return note;
  });
  await act();
  return (await page.waitForFunction(({ text }) => text, noted)).jsonValue();
}
