import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Boundary } from '../ui/boundary';
import { PooledCanvas } from './canvas-pool';
import { World, type WorldProps } from './world';
import './viewport.css';

export { PooledCanvas };

interface Props extends WorldProps {
  readonly onLost: () => void;
  /** Something has thrown while the world was being built. */
  readonly onError: () => void;
}

/** The 3D view. It draws a frame only when something has changed. */
export function Viewport({ onLost, onError, ...view }: Props): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const acquired = useRef<PooledCanvas>(null);
  const lose = useEffectEvent(onLost);

  useLayoutEffect(() => {
    const { current: element } = host;
    if (!element) return undefined;
    const pooled = (acquired.current = PooledCanvas.acquire());
    const listening = new AbortController();
    pooled.canvas.addEventListener('webglcontextlost', () => lose(), { signal: listening.signal });
    element.prepend(pooled.canvas);
    const fit = (): void => pooled.resize(element.clientWidth || 1, element.clientHeight || 1);
    const sizes = new ResizeObserver(fit);
    fit();
    sizes.observe(element);
    return () => {
      listening.abort();
      sizes.disconnect();
      pooled.release();
    };
  }, []);

  useLayoutEffect(() => {
    const { current: pooled } = acquired;
    pooled?.show(
      <Boundary fallback={<></>} onError={onError}>
        <World {...view} apartment={pooled.apartmentOf(view.scene)} />
      </Boundary>,
    );
  });

  return (
    <div ref={host} className="viewport" role="img" aria-label="3D view">
      {view.camera === 'eye' && <div className="field-of-view" />}
    </div>
  );
}
