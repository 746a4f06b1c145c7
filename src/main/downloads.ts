import { session } from 'electron';

/** The page saves files as downloads and is not told the result, so failures are reported from here. */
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
