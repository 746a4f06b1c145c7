import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode } from 'react';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { openLaunch } from '../launch/open-launch';
import { usePathParams, useQueryParams } from '../navigation/hash-router';
import { paths } from '../navigation/paths';
import { useRedirect } from '../navigation/use-redirect';
import { useDesign, useDesigns } from '../shared/use-designs';
import { Button } from '../ui/buttons';
import { Empty, Pending } from '../ui/notices';
import { PromptWorkspace } from './prompt-workspace';

interface Props {
  readonly runs: readonly RunView[];
  readonly run: RunView;
}

export function PromptsScreen({ runs, run: asked }: Props): ReactNode {
  const { run: named, episode } = usePathParams();
  const params = useQueryParams();
  const withRoles = useDesigns().filter(({ roles }) => roles.length > 0);
  const prompted = runs.filter(({ agent }) => withRoles.some(({ name }) => name === agent));
  const run = prompted.includes(asked) ? asked : prompted[0];
  const design = useDesign(run?.agent);
  // The link names the run on screen, so that a reload shows the same run's edits.
  useRedirect(
    run && run.id !== named && paths.prompts(run.id, run === asked ? episode : undefined, params),
  );
  const { data: prompts, error } = useQuery(
    queries.prompts.list.queryOptions({ input: { run: run?.id ?? '' }, enabled: !!run }),
  );
  if (!run || !design) {
    return (
      <Empty
        title="No model has played yet"
        action={
          <Button Icon={Plus} onClick={() => openLaunch()}>
            Run a model
          </Button>
        }
      >
        Here you edit a run’s prompts, try them on one of its stored steps, and run them on a set of
        tasks.
      </Empty>
    );
  }
  return prompts ? (
    <PromptWorkspace key={run.id} runs={prompted} run={run} design={design} prompts={prompts} />
  ) : (
    <Pending error={error}>Loading the prompts…</Pending>
  );
}
