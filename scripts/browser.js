import { existsSync } from 'node:fs';

const PLACES = [
  process.env.PRISM_BROWSER,
  '/usr/bin/chromium',
  '/usr/bin/google-chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:/Program Files/Google/Chrome/Application/chrome.exe',
];

/** @returns {string | undefined} */
export function findBrowser() {
  return PLACES.find((path) => path && existsSync(path));
}
