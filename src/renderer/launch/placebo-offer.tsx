import { Pill, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunView } from '../../service/runs/views';
import { paths } from '../navigation/paths';
import { Button } from '../ui/buttons';
import { openDialog } from '../ui/dialog-host';
import { PlaceboDialog } from './placebo-dialog';
import './placebo-offer.css';

/** What follows a rerun of failures: its placebo, and then the comparison with that. Nothing for any other run. */
export function PlaceboOffer({ run }: { readonly run: RunView }): ReactNode {
  const { rerun } = run;
  if (!rerun?.advice) return null;
  const { of, placebo, canPlayPlacebo, advice, command } = rerun;
  return (
    <section className="card placebo-offer" aria-label={`Placebo for ${run.name}`}>
      <p className="grow">
        {advice}
        {!placebo && !canPlayPlacebo && command && <code className="block">{command}</code>}
      </p>
      {placebo && (
        <a className="button" href={paths.versus(placebo.id, run.id)}>
          <Scale /> Compare with the placebo
        </a>
      )}
      {!placebo && canPlayPlacebo && (
        <Button
          Icon={Pill}
          onClick={() => openDialog(<PlaceboDialog rerun={run} source={of.name} />)}
        >
          Run the placebo
        </Button>
      )}
    </section>
  );
}
