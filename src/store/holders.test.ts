import { hostname, uptime } from 'node:os';
import { expect, it } from 'vitest';
import { isAlive } from './holders';

it('drops a lease from before a quick restart, though another process has its id now', () => {
  const boot = Date.now() - uptime() * 1000;
  const lease = { id: 'lease', host: hostname(), pid: process.pid };
  expect(isAlive({ ...lease, renewedAt: boot - 15_000 })).toBe(false);
  expect(isAlive({ ...lease, renewedAt: boot + 1000 })).toBe(true);
});
