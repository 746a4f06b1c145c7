import { z } from 'zod';
import type { Decision } from '../../agents/agent';
import {
  callSchema,
  toCalls,
  UNREADABLE_USAGE,
  unreadableUsage,
} from '../../agents/reported-calls';
import { formatPath } from '../../base/errors';
import { totalTokens } from '../../models/call';
import { tokenCount } from '../../models/reply/usage';
import { readCommand } from '../../sim/actions/command';
import type { ReportedUsage } from '../execution/session';
import type { Request } from './messages';

const MOST_CALLS = 1000;

/** Any `step` uses a step. So a note on it that cannot be read is left out, with a warning. */
export function readStep(request: Request): {
  decision: Decision;
  spending: ReportedUsage;
  image: boolean | null;
  warnings: string[];
} {
  const warnings: string[] = [];
  function optional<Value>(
    field: string,
    schema: z.ZodType<Value>,
    value = request[field],
  ): Value | null {
    const result = schema.nullish().safeParse(value);
    const [issue] = result.error?.issues ?? [];
    if (issue)
      warnings.push(
        `"${field}" was not stored. ${formatPath([field, ...issue.path])}: ${issue.message}`,
      );
    return result.data ?? null;
  }

  const sent = optional('calls', z.array(z.unknown()).max(MOST_CALLS)) ?? [];
  const valid = sent.flatMap((call, index) => optional(`calls[${index}]`, callSchema, call) ?? []);
  const usage = valid.map(unreadableUsage).find(Boolean);
  if (usage) warnings.push(`${UNREADABLE_USAGE} It was: ${usage}`);
  const calls = toCalls(valid);
  const isComplete = calls.length > 0 && calls.length === sent.length;
  const tokens = optional('tokens', tokenCount) ?? (isComplete ? totalTokens(calls) : null);
  const decision = {
    ...readCommand(request.action, request.target),
    summary: optional('summary', z.string()),
    targetRoom: optional('targetRoom', z.string()),
  };
  const image = optional('image', z.boolean());
  return { decision, spending: { tokens, calls }, image, warnings };
}
