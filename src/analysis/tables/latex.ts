/** Text that pdfTeX sets with no package, and that XeTeX and LuaTeX set too. */
import { withoutBidiControls } from '../../base/format';

/** From the letters and their commands, in the same order. */
function inMaths(letters: string, commands: string): Record<string, string> {
  return Object.fromEntries(
    commands.split(' ').map((command, place) => [letters.charAt(place), `$\\${command}$`]),
  );
}

const COMMANDS: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  // After a row's end, a bracket or a star would be read as its argument.
  '[': '{[}',
  ']': '{]}',
  '*': '{*}',
  '−': '$-$',
  '–': '--',
  ...Object.fromEntries(Array.from('&%$#_{}', (mark) => [mark, `\\${mark}`])),
  ...inMaths('αβγδεζηθικλμ', 'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu'),
  ...inMaths('νξπρστυφχψω', 'nu xi pi rho sigma tau upsilon phi chi psi omega'),
  ...inMaths('ΓΔΘΛΞΠΣΦΨΩ', 'Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega'),
  ...inMaths('≤≥≠≈∞→←↑↓', 'leq geq neq approx infty to gets uparrow downarrow'),
};

/** Beyond ASCII, what LaTeX's default font encoding has: most Latin letters, and common punctuation. */
const SETTABLE = /(?![«»ÐðÞþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų])[ -~¡-ž—‘’“”•…€]/;

/** pdfTeX has no glyph for it, and shows its code point. The other engines get the character. */
function byEngine(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return `{\\ifdefined\\Umathchar ${character}\\else[U+${code}]\\fi}`;
}

export function latex(text: string): string {
  const line = withoutBidiControls(text.normalize()).replace(/[\s\p{Cc}]+/gu, ' ');
  return Array.from(
    line,
    (each) => COMMANDS[each] ?? (SETTABLE.test(each) ? each : byEngine(each)),
  ).join('');
}
