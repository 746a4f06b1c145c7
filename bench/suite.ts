/** What a suite's `open` gives. Each part measures something, and answers with the text to print. */
export type Parts = Readonly<Record<string, () => string | Promise<string>>>;
