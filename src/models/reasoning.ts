/** The reasoning that some servers leave in a reply's text. */

const LEADING_BLOCK = /^\s*<think>([^]*?)(?:<\/think>|$)/;

export function reasoningIn(reply: string | null): string | undefined {
  return LEADING_BLOCK.exec(reply ?? '')?.[1]?.trim();
}

export function afterReasoningBlock(reply: string | null): string {
  return reply?.replace(LEADING_BLOCK, '').trim() ?? '';
}

/** For a reply in free text. Some chat templates open the block themselves, so all before its end is reasoning too. */
export function withoutReasoning(reply: string | null): string {
  return afterReasoningBlock(afterReasoningBlock(reply).split('</think>').at(-1) ?? '');
}
