import type { ReactNode } from 'react';
import { formatCost, formatNumber } from '../../base/format';
import type { ModelCall } from '../../models/call';
import { readingOf } from '../../models/json-reply';
import { Problem } from '../ui/notices';

const READINGS = {
  whole: 'Reply',
  extracted: 'Reply, with its JSON among other text',
  truncated: 'Reply, cut off at the token limit',
  unparseable: 'Reply, with no JSON in it',
};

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

/** One request to a model, exactly as it went and came back. */
export function CallCard({
  call,
  title = call.probe,
  children,
}: {
  readonly call: ModelCall;
  readonly title?: string;
  readonly children?: ReactNode;
}): ReactNode {
  const {
    attempt,
    tokens,
    latencyMs,
    messages,
    image,
    reasoning,
    reply,
    finishReason,
    error,
    cost,
    servedBy,
    parameters,
  } = call;
  const facts = [
    tokens.total === null
      ? 'tokens unknown'
      : `${formatNumber(tokens.prompt)} in · ${formatNumber(tokens.reply)} out`,
    !!tokens.reasoning && `${formatNumber(tokens.reasoning)} of it reasoning`,
    latencyMs !== null && `${formatNumber(latencyMs / 1000, 1)} s`,
    !!cost && formatCost(cost),
    servedBy,
  ];
  return (
    <article className="call">
      <h2 className="line">
        <span className="probe">{title}</span>
        {(attempt > 1 || error) && <span className="badge warning">attempt {attempt}</span>}
        {call.cached && <span className="badge live">cached</span>}
        <span className="grow" />
        {children}
      </h2>
      <small className="muted">{facts.filter(Boolean).join(' · ')}</small>
      <Problem error={error} />
      {reply !== null && (
        <Text title={READINGS[readingOf(reply, finishReason)]} text={reply} isOpen />
      )}
      {reasoning && <Text title="Reasoning" text={reasoning} />}
      {image && <img src={image} alt={`The picture that the ${call.probe} probe was sent`} />}
      {messages.map(({ role, content }, index) => (
        <Text key={index} title={`Input: ${role}`} text={content} />
      ))}
      {Object.keys(parameters).length > 0 && (
        <Text title="Parameters" text={JSON.stringify(parameters, null, 1)} />
      )}
    </article>
  );
}
