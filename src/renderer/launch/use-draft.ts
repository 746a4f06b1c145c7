import { useFormContext, useWatch, type Control } from 'react-hook-form';
import { useDesigns } from '../shared/use-designs';
import { useField } from '../ui/form/use-field';
import { designDraftOf, type DesignDraft, type Draft } from './draft';
import type { EndpointDraft } from './endpoint-draft';
import type { Entries } from './entries';
import { layoutOf, type Layout } from './layout';

interface DraftState {
  readonly control: Control<Draft>;
  readonly draft: Draft;
  readonly layout: Layout;
  /** The chosen design's own part of the draft. */
  readonly designDraft: DesignDraft;
  readonly changeDesignDraft: (changes: Partial<DesignDraft>) => void;
  readonly setEndpoint: (endpoint: EndpointDraft) => void;
  readonly setEntries: (entries: Entries) => void;
}

/** The new-run form's values, for a component inside it. */
export function useDraft(): DraftState {
  const { control } = useFormContext<Draft>();
  const draft = useWatch({ control }) as Draft;
  const layout = layoutOf(useDesigns(), draft);
  const designDraft = designDraftOf(draft, layout.design);
  const byDesign = useField<Draft, Draft['byDesign']>({ control, name: 'byDesign' });
  return {
    control,
    draft,
    layout,
    designDraft,
    changeDesignDraft: (changes) =>
      byDesign.setValue({
        ...draft.byDesign,
        [layout.design.name]: { ...designDraft, ...changes },
      }),
    setEndpoint: useField<Draft, EndpointDraft>({ control, name: 'endpoint' }).setValue,
    setEntries: useField<Draft, Entries>({ control, name: 'entries' }).setValue,
  };
}
