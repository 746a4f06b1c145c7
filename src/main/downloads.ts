import { session } from 'electron';

/** The page saves a file as a download, and never hears how that went. */
export function reportFailedSaves(tell: (notice: string) => void): void {
  session.defaultSession.on('will-download', (_, item) =>
    item.once('done', (_done, state) => {
      if (state !== 'interrupted') return;
      tell(
        `The file was not saved. Its disk may be full, or its folder read-only.\n${item.getSavePath() || item.getFilename()}`,
      );
    }),
  );
}
