import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Boundary } from '../ui/boundary';
import { Easel } from './easel';
import { World, type View } from './world';
import './viewport.css';

interface Props extends View {
  readonly onLost: () => void;
  /** Something has thrown while the world was being built. */
  readonly onFault: () => void;
}

/** It draws only when something has changed. */
export function Viewport({ onLost, onFault, ...view }: Props): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const borrowed = useRef<Easel>(null);
  const lose = useEffectEvent(onLost);

  useLayoutEffect(() => {
    const { current: element } = host;
    if (!element) return undefined;
    const easel = (borrowed.current = Easel.borrow());
    const listening = new AbortController();
    easel.canvas.addEventListener('webglcontextlost', () => lose(), { signal: listening.signal });
    element.prepend(easel.canvas);
    const fit = (): void => easel.resize(element.clientWidth || 1, element.clientHeight || 1);
    const sizes = new ResizeObserver(fit);
    fit();
    sizes.observe(element);
    return () => {
      listening.abort();
      sizes.disconnect();
      easel.giveBack();
    };
  }, []);

  useLayoutEffect(() => {
    const { current: easel } = borrowed;
    easel?.show(
      <Boundary fallback={<></>} onError={onFault}>
        <World {...view} apartment={easel.apartmentOf(view.scene)} />
      </Boundary>,
    );
  });

  return (
    <div ref={host} className="viewport" role="img" aria-label="3D view">
      {view.camera === 'eye' && <div className="field-of-view" />}
    </div>
  );
}
