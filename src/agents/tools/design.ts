import { conversationDesign } from '../conversation/design';
import type { Design } from '../design';
import prompt from './prompt.txt?raw';

export const tools = {
  ...conversationDesign({ v1: prompt }),
  description: 'Native tool calls: one conversation, with one tool for each action.',
  load: () => import('./agent'),
} satisfies Design;
