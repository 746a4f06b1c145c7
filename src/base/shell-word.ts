/** Whether every shell takes it as one word, and no command takes it for a flag. */
export function isShellWord(text: string): boolean {
  return /^[\w./+:-]+$/.test(text) && !text.startsWith('-');
}

/** How a printed command names a run. Shells differ in their quoting, so an awkward name gives way to the id. */
export function runWord({ id, name }: { readonly id: string; readonly name: string }): string {
  return isShellWord(name) ? name : id;
}
