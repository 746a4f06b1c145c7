import { TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { NOTICE } from '../../host/channel';
import { IconButton } from '../ui/buttons';

const useNotice = create<{ notice: string | null }>(() => ({ notice: null }));

// Registered at load, since a notice may arrive before the first render.
addEventListener('message', ({ source, data }: MessageEvent<{ [NOTICE]?: string } | null>) => {
  const text = source === window ? data?.[NOTICE] : undefined;
  if (text) useNotice.setState({ notice: text });
});

export function dismissNotice(): void {
  useNotice.setState({ notice: null });
}

/** A notice from the desktop app, such as of a crash. It stays until it is dismissed. */
export function NoticeBar(): ReactNode {
  const [text, ...details] = useNotice().notice?.split('\n') ?? [];
  if (!text) return null;
  return (
    <div className="problem mild notice-bar" role="alert">
      <TriangleAlert />
      <span className="grow">
        {text}
        {details.length > 0 && <small>{details.join('\n')}</small>}
      </span>
      <IconButton Icon={X} label="Dismiss" onClick={dismissNotice} />
    </div>
  );
}
