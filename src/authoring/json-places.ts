/** Finds where a fault lies in a file. Nothing is worked out until there is a fault. */
import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import type { JsonText } from './json-text';

/** A longer value is pointed at as a whole, since its syntax tree may not fit in memory. */
const LONGEST_SEARCHED = 2 ** 22;

/** Gives `line:column` for an offset. */
export function lineFinder(text: string, firstLine = 1): (offset: number) => string {
  let last = { offset: 0, line: firstLine, lineStart: 0 };
  // Faults mostly come in the file's order, so counting goes on from the last one, either way.
  return (offset) => {
    let { line, lineStart } = last;
    const endsLine = (at: number): boolean =>
      text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n');
    for (let at = last.offset; at < offset; at++) {
      if (endsLine(at)) [line, lineStart] = [line + 1, at + 1];
    }
    while (lineStart > offset) {
      line--;
      do lineStart--;
      while (lineStart > 0 && !endsLine(lineStart - 1));
    }
    last = { offset, line, lineStart };
    return `${line}:${offset - lineStart + 1}`;
  };
}

function nearestNode(tree: Node, path: readonly PropertyKey[]): Node {
  const keys = path.map((key) => (typeof key === 'number' ? key : String(key)));
  return findNodeAtLocation(tree, keys) ?? nearestNode(tree, path.slice(0, -1));
}

/** Gives the offset of the value at a path, or else of the nearest one that holds it. */
export function offsetFinder(
  text: string,
  { offset, elementOffsets }: JsonText,
): (path: readonly PropertyKey[]) => number {
  let parsed: { start: number; tree: Node | undefined } | undefined;
  function within(start: number, end: number, path: readonly PropertyKey[]): number {
    if (end - start > LONGEST_SEARCHED) return start;
    if (parsed?.start !== start) parsed = { start, tree: parseTree(text.slice(start, end)) };
    return start + (parsed.tree ? nearestNode(parsed.tree, path).offset : 0);
  }
  return (path) => {
    const [index, ...rest] = path;
    if (index === undefined) return offset;
    if (typeof index !== 'number') return within(offset, text.length, path);
    return within(elementOffsets[index] ?? offset, elementOffsets[index + 1] ?? text.length, rest);
  };
}
