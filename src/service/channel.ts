/** The one message that crosses the preload bridge. It carries the port over which the API is called. */
export const CONNECT = 'prism:connect';
