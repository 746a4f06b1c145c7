/** The 3D view loads apart from the page. `lazy` would hold it back, since React shows a fallback for 300 ms at least. */
import { useEffect, useEffectEvent, useState } from 'react';
import { graphics } from './graphics';
import type * as ViewportModule from './viewport';

type Module = typeof ViewportModule;

/** A screen that has just opened is left this long to fetch and draw what it shows. */
const SETTLING_MS = 1000;

let loaded: Module | undefined;

async function load(): Promise<Module> {
  return (loaded ??= await import('./viewport'));
}

function idle(): Promise<unknown> {
  // Safari has no idle callback.
  return new Promise((resolve) =>
    'requestIdleCallback' in window ? requestIdleCallback(resolve) : setTimeout(resolve),
  );
}

async function warmUp(): Promise<void> {
  await idle();
  if (graphics() === 'none') return;
  const { PooledCanvas } = await load();
  await idle();
  PooledCanvas.warmUp();
}

/** Prepares the 3D view while the user reads another screen. A fault is left for the view itself to meet and report. */
export function useWarmViewport(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return undefined;
    const timer = setTimeout(() => void warmUp().catch(() => undefined), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [isWanted]);
}

/** Undefined until it has loaded. */
export function useViewport(isWanted: boolean, onError: () => void): Module | undefined {
  const [module, setModule] = useState(loaded);
  const fail = useEffectEvent(onError);
  useEffect(() => {
    if (isWanted) load().then(setModule, () => fail());
  }, [isWanted]);
  return module;
}
