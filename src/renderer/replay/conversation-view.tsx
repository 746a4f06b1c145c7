import { Wrench } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { capitalised, formatNumber, plural } from '../../base/format';
import type { ModelCall } from '../../models/call';
import { CallText } from './call-text';
import {
  conversationOf,
  gistOf,
  toolCallText,
  type Input,
  type Reply,
  type Turn,
} from './conversation';
import './conversation.css';

/** How many earlier turns are listed at first, and how many more with each click. */
const LISTED = { atFirst: 3, more: 50 } as const;

function titleOf({ message: { role }, answers }: Input): string {
  if (answers) return `Result of ${toolCallText(answers)}`;
  if (role === 'tool') return 'Result of an earlier call';
  return role === 'user' ? 'Observation' : capitalised(role);
}

function Inputs({ inputs }: { readonly inputs: readonly Input[] }): ReactNode {
  return inputs.map((input, place) => (
    <div key={place} className="told">
      <small title={titleOf(input)}>{titleOf(input)}</small>
      <pre tabIndex={0}>{input.message.content}</pre>
    </div>
  ));
}

function Said({
  title,
  said: { reply, toolCalls = [] },
  reasoning,
}: {
  readonly title: string;
  readonly said: Reply;
  readonly reasoning?: string | null;
}): ReactNode {
  return (
    <div className="said">
      <small>{title}</small>
      {reasoning && <CallText title="Reasoning" text={reasoning} isOpen={!reply} />}
      {reply && <pre>{reply.trim()}</pre>}
      {toolCalls.map((call, place) => (
        <p key={place} className="tool-call">
          <Wrench role="img" aria-label="Tool call" /> <code>{toolCallText(call)}</code>
        </p>
      ))}
      {!reply && toolCalls.length === 0 && <p className="muted">It is empty.</p>}
    </div>
  );
}

/** Turns are counted back from this one, since a window or a forced step leaves some out. */
function EarlierTurns({ turns }: { readonly turns: readonly Turn[] }): ReactNode {
  const [listed, setListed] = useState<number>(LISTED.atFirst);
  const hidden = Math.max(0, turns.length - listed);
  return (
    <>
      {hidden > 0 && (
        <button type="button" className="link" onClick={() => setListed(listed + LISTED.more)}>
          {hidden > LISTED.more
            ? `Show ${LISTED.more} of ${formatNumber(hidden)} earlier turns`
            : `Show ${plural(hidden, 'earlier turn')}`}
        </button>
      )}
      {turns.slice(hidden).map((turn, place) => (
        <details key={hidden + place} className="earlier-turn">
          <summary>
            <span className="number">−{turns.length - hidden - place}</span>{' '}
            <code>{gistOf(turn)}</code>
          </summary>
          <div className="turn">
            <Inputs inputs={turn.inputs} />
            <Said title="Reply" said={turn} />
          </div>
        </details>
      ))}
    </>
  );
}

/** A request as a conversation: the system's part and the earlier turns folded, and this turn in full. */
export function ConversationView({
  call,
  replyTitle,
}: {
  readonly call: ModelCall;
  readonly replyTitle: string;
}): ReactNode {
  const { opening, earlier, latest } = useMemo(() => conversationOf(call.messages), [call]);
  const isAnswered = call.error === null || !!call.reply || !!call.reasoning;
  return (
    <>
      {opening.map(({ content }, place) => (
        <CallText key={place} title="System" text={content} />
      ))}
      <EarlierTurns turns={earlier} />
      <div className="turn latest" role="group" aria-label="This turn">
        <Inputs inputs={latest} />
        {isAnswered && <Said title={replyTitle} said={call} reasoning={call.reasoning} />}
      </div>
    </>
  );
}
