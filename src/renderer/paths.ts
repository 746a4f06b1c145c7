export const paths = {
  run: (run: string): string => `/runs/${run}`,
  replay: (run: string, episode?: string): string =>
    `/replay/${run}${episode ? `/${episode}` : ''}`,
  compare: (a: string, b?: string): string => `/compare/${a}${b ? `/${b}` : ''}`,
};
