import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { llm } from '../../../../src/agents/llm/design';
import { selectTasks } from '../../../../src/authoring/select-tasks';
import { agentSpecOf } from '../../../../src/records/settings/freeze';
import { readStudy } from '../../../../src/service/studies/file';
import { cellsOf } from '../../../../src/service/studies/study';
import type { Json } from '../oddities';
import { damaged, readThenUse, type Target } from '../target';

const baseUrl = 'http://127.0.0.1:9/v1';

const STUDIES: Json[] = [
  { baseUrl, models: ['small', 'maker/large'], presets: ['full', 'vlm'], tasks: 'B-1-*,ablation' },
  {
    name: 'Everything',
    description: 'Each kind of field.',
    baseUrl,
    profile: 'generic',
    apiKeyEnv: 'FUZZ_KEY',
    models: [
      { name: 'pair', memoryModel: 'small', planningModel: 'large', memoryBaseUrl: baseUrl },
      { model: 'small', planningPrompt: 'planning.txt', price: { prompt: 1, reply: 2 } },
    ],
    tasks: 'Long-Horizon',
    ...{ seed: 3, repeats: 2, concurrency: 4, maxSteps: 30, range: 1.5, window: 5, timeout: 60 },
    ...{ temperature: 0.5, reasoningEffort: 'low', replyFormat: 'text', cache: true, maxCost: 5 },
  },
];

/** A study file, read as far as its runs' settings and tasks. Nothing is executed or called. */
export const study: Target = ({ folder }) => {
  const file = join(folder, 'study.json');
  writeFileSync(join(folder, 'planning.txt'), llm.roles.planning.prompts.v1);
  return (damage, note) => {
    writeFileSync(file, damaged(STUDIES, damage, note));
    return readThenUse(() => {
      const read = readStudy(file);
      selectTasks(read.tasks);
      return cellsOf(read).map(agentSpecOf);
    });
  };
};
