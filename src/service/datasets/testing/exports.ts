import { text } from 'node:stream/consumers';
import type { DatasetSummary } from '../../../analysis/dataset-summary';
import type { AtifStep } from '../atif-steps';
import { AgentPort } from '../../protocol/agent-port';
import { openBench } from '../../testing/bench';
import { exportRuns } from '../../transfer/export';
import type { ExportRequest } from '../../transfer/requests';

export interface ChatMessage {
  readonly role: string;
  readonly content: string;
  readonly tool_calls?: { id: string; function: { name: string; arguments: object } }[];
}

export interface Row {
  readonly prompt: ChatMessage[];
  readonly completion: ChatMessage[];
  readonly chosen: ChatMessage[];
  readonly rejected: ChatMessage[];
  readonly tools?: unknown;
  readonly step: number;
  readonly role: string;
  readonly source: string;
  readonly task: string;
  /** Of a trajectory. */
  readonly steps: AtifStep[];
}

/** It wins B-3-01. */
export const PLAN = [
  'move_to_room living_room',
  'move_to speaker_1',
  'turn_on speaker_1',
  'turn_off tv_1',
];

export async function openExports() {
  const bench = await openBench();

  async function exported(run: string, request: Partial<ExportRequest> = {}) {
    let summary: DatasetSummary | undefined;
    const file = await text(
      exportRuns(
        bench.workspace,
        { runs: run.split(' '), format: 'sft', ...request },
        { onSummary: (own) => (summary = own) },
      ),
    );
    // Without the field that the first row has for the sake of Hugging Face's loader.
    const lines = file.replaceAll(',"tool_call_id":null', '').trimEnd().split('\n');
    return { file, summary, rows: lines.map((line) => JSON.parse(line) as Row) };
  }

  /** An outside agent takes these commands, each with its notes, and then gives up. */
  async function playOutside(run: string, task: string, lines: string[], notes: object = {}) {
    const port = new AgentPort(bench.workspace);
    const say = (message: object) => port.handle(JSON.stringify({ run, ...message }));
    const { episode } = await say({ op: 'reset', task });
    for (const line of lines) {
      const [action, target] = line.split(' ');
      await say({ op: 'step', episode, action, target, ...notes });
    }
    await say({ op: 'close', episode });
    port.close('pause');
    return String(episode);
  }
  return { ...bench, exported, playOutside };
}
