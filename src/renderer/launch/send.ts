/** Sends the new-run form. A request is built from outlines, so the service checks its shape and not the compiler. */
import { totalOf } from '../../analysis/estimate';
import type { RunSettings } from '../../records/settings/schema';
import type { DesignOutline } from '../../service/designs/views';
import type { Study } from '../../service/studies/study';
import { api } from '../api/client';
import { paths } from '../navigation/paths';
import type { Draft } from './draft';
import type { Settings } from './entries';
import { saveTypedKey } from './keys';
import { requestOf, shownEndpoints } from './request';

async function prepare(
  designs: readonly DesignOutline[],
  draft: Draft,
  name: string,
): Promise<Settings> {
  const request = requestOf(designs, draft, name);
  for (const { endpoint, role } of shownEndpoints(designs, draft))
    await saveTypedKey(endpoint, role);
  return request;
}

export async function estimateDraft(
  designs: readonly DesignOutline[],
  draft: Draft,
  name: string,
): Promise<ReturnType<typeof totalOf>> {
  const request = await prepare(designs, draft, name);
  return totalOf(
    draft.kind === 'study'
      ? await api.studies.estimate(request as Study)
      : [await api.runs.estimate(request as RunSettings)],
  );
}

/** Gives the link to what it started. If the form is closed while the service checks it, nothing starts. */
export async function startDraft(
  designs: readonly DesignOutline[],
  draft: Draft,
  name: string,
  signal: AbortSignal,
): Promise<string> {
  const request = await prepare(designs, draft, name);
  signal.throwIfAborted();
  if (draft.kind === 'hand') return paths.play((await api.hand.start(request as RunSettings)).id);
  const runs =
    draft.kind === 'study'
      ? await api.studies.start(
          { ...(request as Study), skipUnserved: draft.skipUnserved },
          { signal },
        )
      : [await api.runs.start(request as RunSettings, { signal })];
  return paths.run(runs[0]?.id ?? '');
}
