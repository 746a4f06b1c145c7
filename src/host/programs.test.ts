import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { findChromium } from './programs';

vi.mock('node:fs', { spy: true });

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

it.each([
  ['win32', 'C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe'],
  ['win32', 'C:/Users/ada/AppData/Local/Google/Chrome/Application/chrome.exe'],
  ['win32', 'D:/Programme/Google/Chrome/Application/chrome.exe'],
  ['darwin', '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge'],
  ['darwin', '/Applications/Chromium.app/Contents/MacOS/Chromium'],
  ['darwin', '~/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
] as const)('finds the only browser on %s at %s', (platform, path) => {
  const browser = join(path.replace('~', homedir()));
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  vi.stubEnv('LOCALAPPDATA', 'C:/Users/ada/AppData/Local');
  vi.stubEnv('PROGRAMFILES', 'D:/Programme');
  vi.stubEnv('PROGRAMFILES(X86)', 'C:/Program Files (x86)');
  vi.mocked(existsSync).mockImplementation((file) => file === browser);
  expect(findChromium()).toBe(browser);
});
