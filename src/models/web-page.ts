/** A gateway's error page is mostly markup, and its words come early. */
const READ_CHARACTERS = 50_000;

const OPENING = /^\s*<(!doctype html|html|head|body)\b/i;
const UNSHOWN = /<(style|script|title)\b[^]*?(<\/\1>|$)|<!--[^]*?(-->|$)/gi;

/** The text that a web page shows, or else its title. Null for anything that is no web page. */
export function webPageText(body: string): string | null {
  const page = body.slice(0, READ_CHARACTERS);
  if (!OPENING.test(page)) return null;
  const shown = page.replace(UNSHOWN, ' ').replace(/<[^<>]*>|&nbsp;/g, ' ');
  const text = shown.trim() || (/<title>([^<]*)/i.exec(page)?.[1] ?? '');
  return text.replace(/\s+/g, ' ').trim();
}
