import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Step } from '../../records/step';
import type { Replay } from '../../service/episodes/views';
import { queries } from '../api/client';
import { paths } from '../navigation/paths';
import { Problem } from '../ui/notices';
import { CallCard } from './call-card';

interface Props {
  readonly replay: Replay;
  readonly index: number;
  readonly isBlind: boolean;
}

function CallsOf({ replay, index, isBlind }: Props): ReactNode {
  const {
    data: calls,
    error,
    isPlaceholderData,
  } = useQuery(
    queries.episodes.calls.queryOptions({
      input: { episode: replay.id, step: index, blind: isBlind },
      placeholderData: keepPreviousData,
    }),
  );
  const list = useRef<HTMLDivElement>(null);
  // A conversation's newest turn is its last, and earlier ones may have been unfolded above it.
  useEffect(() => {
    const turns = list.current?.querySelectorAll('.turn.latest') ?? [];
    [...turns].at(-1)?.scrollIntoView({ block: 'nearest' });
  }, [calls]);
  return (
    <div ref={list} aria-busy={isPlaceholderData}>
      <Problem error={error} />
      {calls?.length === 0 && <p className="aside">No model was called for this step.</p>}
      {calls?.map((call, place) => (
        <CallCard
          key={`${call.probe} ${call.attempt}`}
          call={call}
          isRetried={!!call.error && calls[place + 1]?.probe === call.probe}
        >
          {'model' in call.parameters &&
            !call.error &&
            !replay.fork &&
            index <= replay.steps.length && (
              <a
                className="link"
                href={paths.prompts(replay.run, replay.id, {
                  step: String(index),
                  probe: call.probe,
                })}
              >
                Try another prompt
              </a>
            )}
        </CallCard>
      ))}
    </div>
  );
}

function Misperceived({ step: { missed, invented } }: { readonly step: Step }): ReactNode {
  const line = (title: string, names: readonly string[]): ReactNode =>
    names.length > 0 && (
      <p className="aside">
        <strong>{title}:</strong> {names.join(', ')}
      </p>
    );
  return (
    <>
      {line('In view, but missed', missed)}
      {line('Named, but not in view', invented)}
    </>
  );
}

/** The calls that chose a step's action. */
export function Calls(props: Props): ReactNode {
  const { replay, index } = props;
  const step = replay.steps[index - 1];
  const brokeOff =
    index === replay.steps.length &&
    !['success', 'step_limit', 'abandoned'].includes(replay.outcome);
  return (
    <>
      {!step && !brokeOff && (
        <p className="aside">Go to a step to see the calls that chose its action.</p>
      )}
      {step && <Misperceived step={step} />}
      {step && <CallsOf {...props} />}
      {brokeOff && (
        <p className="aside">The calls for step {index + 1}, which has not been taken:</p>
      )}
      {brokeOff && <CallsOf {...props} index={index + 1} />}
    </>
  );
}
