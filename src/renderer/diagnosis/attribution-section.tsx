import type { ReactNode } from 'react';
import { ARM_NAMES, CAUSE_GUIDE } from '../../analysis/attribution/arms';
import type { ArmResult } from '../../analysis/attribution/verdict';
import { formatGain } from '../../analysis/attribution/words';
import type { Attribution } from '../../service/attribution/views';
import { paths } from '../navigation/paths';
import { causeColour } from '../shared/colours';
import { OUTCOME_LOOK } from '../shared/marks';
import { Dot } from '../ui/dot';
import { Remarks } from './remarks';

function ArmRow({
  result,
  attribution,
}: {
  readonly result: ArmResult;
  readonly attribution: Attribution;
}): ReactNode {
  const { arm, skipped, rescues, reruns } = result;
  const own = attribution.reruns.filter((each) => each.arm === arm && each.step === 1);
  return (
    <tr className={`ruled ${arm === attribution.arm ? 'named' : ''}`}>
      <th scope="row">{ARM_NAMES[arm]}</th>
      {skipped ? (
        <td colSpan={2} className="muted skipped">
          Not applicable. {skipped}
        </td>
      ) : (
        <>
          <td>
            <span className="tiles" title={`${rescues} of ${reruns} rescued`}>
              {own.map(({ episode, outcome, draw }) => {
                const { name, Icon, tone } = OUTCOME_LOOK[outcome];
                const title = `${ARM_NAMES[arm]}, rerun ${draw}: ${name}`;
                return (
                  <a
                    key={episode}
                    className={`tile ${tone}`}
                    href={paths.pair(attribution.episode, episode)}
                    title={title}
                    aria-label={title}
                  >
                    <Icon />
                  </a>
                );
              })}
            </span>
          </td>
          <td className="number">{formatGain(result)}</td>
        </>
      )}
    </tr>
  );
}

/** What is left to do for a failure's attribution: the button's text, and the reruns to offer. */
export function nextAttribution(attribution: Attribution | null): {
  action: string | false;
  repeats?: number;
} {
  if (!attribution) return { action: 'Find the cause' };
  const { isFinished, cause, repeats } = attribution;
  return isFinished
    ? { action: cause === 'undetermined' && 'Rerun more', repeats: repeats * 2 }
    : { action: 'Go on finding the cause', repeats };
}

interface Props {
  readonly attribution: Attribution;
  readonly onSeek: (step: number) => void;
}

export function AttributionSection({ attribution, onSeek }: Props): ReactNode {
  const { episode, cause, decisiveStep, arm, arms, reruns } = attribution;
  const decisive = reruns.find(
    (each) => each.arm === arm && each.step === decisiveStep && each.rescued,
  );
  return (
    <section aria-label="Cause">
      <h3>
        {cause ? (
          <>
            <Dot colour={causeColour(cause)} /> {CAUSE_GUIDE[cause].name} <small>the cause</small>
          </>
        ) : (
          'Cause'
        )}
      </h3>
      {cause && <p>{CAUSE_GUIDE[cause].why}</p>}
      {decisive && (
        <>
          <Remarks
            remarks={[
              { text: 'The latest step from which that still rescues it:', steps: [decisive.step] },
            ]}
            onSeek={onSeek}
          />
          <a className="link" href={paths.pair(episode, decisive.episode, decisive.step)}>
            See that rescue beside this episode
          </a>
        </>
      )}
      {arms.length > 0 && (
        <table className="figures arms">
          <thead>
            <tr>
              <th>Arm</th>
              <th>Reruns</th>
              <th
                className="number"
                title="Its share of rescues minus the placebo's, in points, with a 95% interval"
              >
                Gain
              </th>
            </tr>
          </thead>
          <tbody>
            {arms
              .toSorted((a, b) => Number(!!a.skipped) - Number(!!b.skipped))
              .map((result) => (
                <ArmRow key={result.arm} result={result} attribution={attribution} />
              ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
