import { conversationDesign } from '../conversation/design';
import type { Design } from '../design';
import prompt from './prompt.txt?raw';

export const react = {
  ...conversationDesign({ v1: prompt }),
  description: 'A ReAct loop: one conversation, with a thought and an "Action:" line at each step.',
  load: () => import('./agent'),
} satisfies Design;
