import type { ReactNode } from 'react';
import { formatCost, formatNumber } from '../../base/format';
import type { ModelCall } from '../../models/call';
import { readingOf } from '../../models/reply/json-reply';
import { Problem } from '../ui/notices';
import { CallText } from './call-text';
import { asksForJson, isConversation } from './conversation';
import { ConversationView } from './conversation-view';

const READINGS = {
  whole: 'Reply',
  extracted: 'Reply, with its JSON among other text',
  truncated: 'Reply, cut off at the token limit',
  unparseable: 'Reply, with no JSON in it',
};

function replyTitleOf(call: ModelCall): string {
  if (asksForJson(call)) return READINGS[readingOf(call.reply ?? '', call.finishReason)];
  return call.finishReason === 'length' ? READINGS.truncated : 'Reply';
}

function factsOf({ tokens, latencyMs, cost, cachedPromptCost, servedBy }: ModelCall): string {
  const cachedCost = cachedPromptCost === undefined ? '' : `, for ${formatCost(cachedPromptCost)}`;
  const cached = tokens.cachedPrompt
    ? ` (${formatNumber(tokens.cachedPrompt)} cached${cachedCost})`
    : '';
  const facts = [
    tokens.total === null
      ? 'tokens unknown'
      : `${formatNumber(tokens.prompt)} in${cached} · ${formatNumber(tokens.reply)} out`,
    !!tokens.reasoning && `${formatNumber(tokens.reasoning)} of it reasoning`,
    latencyMs !== null && `${formatNumber(latencyMs / 1000, 1)} s`,
    !!cost && formatCost(cost),
    servedBy,
  ];
  return facts.filter(Boolean).join(' · ');
}

function SingleExchange({ call }: { readonly call: ModelCall }): ReactNode {
  const { reply, reasoning, messages } = call;
  return (
    <>
      {reply !== null && <CallText title={replyTitleOf(call)} text={reply} isOpen />}
      {reasoning && <CallText title="Reasoning" text={reasoning} />}
      {messages.map(({ role, content }, index) => (
        <CallText key={index} title={`Input: ${role}`} text={content} />
      ))}
    </>
  );
}

interface Props {
  readonly call: ModelCall;
  readonly title?: string;
  /** A later attempt shows the same conversation, so this one leaves it out. */
  readonly isRetried?: boolean;
  readonly children?: ReactNode;
}

/** One request to a model, exactly as it went and came back. */
export function CallCard({ call, title = call.probe, isRetried, children }: Props): ReactNode {
  const { attempt, image, error, parameters } = call;
  return (
    <article className="call">
      <h2 className="line">
        <span className="probe">{title}</span>
        {(attempt > 1 || error) && <span className="badge warning">attempt {attempt}</span>}
        {call.cached && <span className="badge live">reused answer</span>}
        <span className="grow" />
        {children}
      </h2>
      <small className="muted">{factsOf(call)}</small>
      <Problem error={error} />
      {isConversation(call) ? (
        <ConversationView
          call={isRetried ? { ...call, messages: [] } : call}
          replyTitle={replyTitleOf(call)}
        />
      ) : (
        <SingleExchange call={call} />
      )}
      {image && <img src={image} alt={`The picture that the ${call.probe} probe was sent`} />}
      {Object.keys(parameters).length > 0 && (
        <CallText title="Parameters" text={JSON.stringify(parameters, null, 1)} />
      )}
    </article>
  );
}
