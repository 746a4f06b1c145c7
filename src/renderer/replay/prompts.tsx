import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatNumber } from '../../analysis/format';
import type { ModelCall, Replay } from '../../service/views';
import { queries } from '../api/client';
import { Problem } from '../parts/notices';

function Text({
  title,
  text,
  isOpen,
}: {
  readonly title: string;
  readonly text: string;
  readonly isOpen?: boolean;
}): ReactNode {
  return (
    <details open={isOpen}>
      <summary>{title}</summary>
      <pre>{text}</pre>
    </details>
  );
}

function Call({ call }: { readonly call: ModelCall }): ReactNode {
  const { probe, attempt, tokens, latencyMs, messages, reasoning, reply, finishReason, error } =
    call;
  return (
    <article className="call">
      <h3>
        <span className="probe">{probe}</span>
        <small>
          {attempt > 1 && `attempt ${attempt} · `}
          {formatNumber(tokens.prompt)} in · {formatNumber(tokens.reply)} out
          {latencyMs !== null && ` · ${formatNumber(latencyMs / 1000, 1)} s`}
        </small>
      </h3>
      <Problem error={error} />
      {reply !== null && (
        <Text
          title={finishReason === 'length' ? 'Reply, cut off at the token limit' : 'Reply'}
          text={reply}
          isOpen
        />
      )}
      {reasoning && <Text title="Reasoning" text={reasoning} />}
      {messages.map(({ role, content }, index) => (
        <Text
          key={index}
          title={`Prompt: ${role}`}
          text={content}
          isOpen={probe === 'planning' && role === 'user'}
        />
      ))}
    </article>
  );
}

function Calls({
  episode,
  step,
  whenNone,
}: {
  readonly episode: string;
  readonly step: number;
  readonly whenNone: string;
}): ReactNode {
  const { data: calls, error } = useQuery(
    queries.episodes.calls.queryOptions({ input: { episode, step } }),
  );
  return (
    <>
      <Problem error={error} />
      {calls?.length === 0 && <p className="aside">{whenNone}</p>}
      {calls?.map((call) => (
        <Call key={`${call.probe} ${call.attempt}`} call={call} />
      ))}
    </>
  );
}

export function Prompts({
  replay,
  index,
}: {
  readonly replay: Replay;
  readonly index: number;
}): ReactNode {
  const brokeOff = replay.error !== null && index === replay.steps.length;
  return (
    <>
      {index === 0 && !brokeOff && (
        <p className="aside">Go to a step to see the calls that chose its action.</p>
      )}
      {index > 0 && (
        <Calls episode={replay.id} step={index} whenNone="No model was called for this step." />
      )}
      {brokeOff && (
        <>
          <p className="aside">The calls for step {index + 1}, which was never taken:</p>
          <Calls episode={replay.id} step={index + 1} whenNone="None." />
        </>
      )}
    </>
  );
}
