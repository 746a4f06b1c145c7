/** V8's defaults suit a machine with memory to spare: they double what a run holds, and gain it little speed. */
import { setFlagsFromString } from 'node:v8';

/** Loads a program with V8 set to use less memory. */
export async function loadWithLessMemory<Program>(load: () => Promise<Program>): Promise<Program> {
  // Optimising Rapier's WebAssembly takes over 100 MB, which the system does not get back.
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
  setFlagsFromString('--heap-growing-percent=20');
  const program = await load();
  // The young generation keeps the size that loading gave it. Its limit cannot be set once Node has started.
  setFlagsFromString('--semi-space-growth-factor=1');
  return program;
}
