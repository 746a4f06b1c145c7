/** Keeps the service's replies from the desktop app's page, by standing in at its message port. */
import type { Page } from 'playwright-core';

/** The parts of an oRPC message that say which call it belongs to. Only a request has an address. */
interface Message {
  readonly i: unknown;
  readonly p?: { readonly u?: string };
}

/** For each route that is held, the deliveries that wait. */
type Held = Map<string, (() => void)[]>;
type Holding = typeof globalThis & { held: Held };

function interpose(): void {
  const held: Held = ((globalThis as Holding).held = new Map());
  const read = (data: unknown) =>
    typeof data === 'string' ? (JSON.parse(data) as Message) : undefined;
  const start = Reflect.get(MessagePort.prototype, 'start');
  // The app starts its port before it listens, so this listener is the first.
  MessagePort.prototype.start = function () {
    const routes = new Map<unknown, string>();
    const post = this.postMessage.bind(this);
    this.postMessage = (data: unknown) => {
      const request = read(data);
      if (request?.p?.u) routes.set(request.i, request.p.u.slice(1));
      post(data);
    };
    this.addEventListener('message', (event) => {
      const waiting = held.get(routes.get(read(event.data)?.i) ?? '');
      if (!waiting) return;
      event.stopImmediatePropagation();
      waiting.push(() => this.dispatchEvent(new MessageEvent('message', { data: event.data })));
    });
    start.call(this);
  };
}

/** Lets `hold` work, from the page's next load. */
export async function allowHolding(page: Page): Promise<void> {
  await page.addInitScript(interpose);
}

/** Keeps the replies of a route waiting, also to calls already made. What it gives waits until one is held, and lets them go. */
export async function hold(page: Page, route: string): Promise<() => Promise<void>> {
  await page.evaluate((name) => void (globalThis as Holding).held.set(name, []), route);
  return async () => {
    await page.waitForFunction((name) => (globalThis as Holding).held.get(name)?.length, route);
    await page.evaluate((name) => {
      const { held } = globalThis as Holding;
      const waiting = held.get(name) ?? [];
      held.delete(name);
      for (const deliver of waiting) deliver();
    }, route);
  };
}
