import { TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { NOTICE } from '../../host/channel';
import { IconButton } from '../ui/buttons';

const useNotice = create<{ notice: string | null }>(() => ({ notice: null }));

// One may be waiting for the page, and come before anything is drawn.
addEventListener('message', ({ source, data }: MessageEvent<{ [NOTICE]?: string } | null>) => {
  const text = source === window ? data?.[NOTICE] : undefined;
  if (text) useNotice.setState({ notice: text });
});

export function dismissNotice(): void {
  useNotice.setState({ notice: null });
}

/** What the desktop app has to tell, such as a crash. It stays until it is dismissed. */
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
