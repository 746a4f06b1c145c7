import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo, useState, type ReactNode } from 'react';
import { plural } from '../../base/format';
import type { Recording } from '../../service/episodes/views';
import type { SceneGraph } from '../../sim/scene/graph';
import { describeState } from '../../sim/world/state-words';
import { api, queries } from '../api/client';
import { paths } from '../navigation/paths';
import { framesOf, renderStateOf } from '../replay/frames';
import { DeadLink } from '../shared/dead-link';
import { RowList } from '../shared/row-list';
import { Pending } from '../ui/notices';
import { Panes } from '../ui/panes';
import { WorldView } from '../viewport/world-view';

function ApartmentViewer({
  name,
  recording,
  graph: { rooms, objects },
}: {
  readonly name: string;
  readonly recording: Recording;
  readonly graph: SceneGraph;
}): ReactNode {
  const [chosen, setPicked] = useState<string | null>(null);
  const picked = objects.find(({ id }) => id === chosen);
  const renderState = useMemo(() => {
    const frames = framesOf(recording);
    return { ...renderStateOf(recording, frames, frames[0]), wanted: [], picked: chosen };
  }, [recording, chosen]);
  const contents = (
    <div className="pane in-view">
      {rooms.map((room) => (
        <details key={room.id} open={picked?.room === room.id || undefined}>
          <summary>
            <strong>{room.id}</strong>{' '}
            <span className="muted">
              {plural(objects.filter((object) => object.room === room.id).length, 'object')}, next
              to {room.adjacent.join(', ')}
            </span>
          </summary>
          {objects
            .filter((object) => object.room === room.id)
            .map(({ id, affordance }) => (
              <button
                key={id}
                type="button"
                className="list-item"
                aria-current={id === chosen}
                onClick={() => setPicked(id)}
              >
                <span className="line">
                  <code>{id}</code>
                  <small className="grow muted">{affordance}</small>
                </span>
              </button>
            ))}
        </details>
      ))}
    </div>
  );
  return (
    <Panes side="right" label="the rooms" aside={contents}>
      <section className="viewer" aria-label="Apartment">
        <header>
          <h1>{name}</h1>
          <a className="link" href={paths.tasks('suite', undefined, { apartment: name })}>
            Its tasks
          </a>
          <p className="muted">
            {plural(rooms.length, 'room')} and {plural(objects.length, 'object')}. Drag to turn it,
            and choose an object to name it.
          </p>
        </header>
        <WorldView
          sceneHash={recording.sceneHash}
          renderState={renderState}
          camera="dollhouse"
          onPick={setPicked}
        >
          {picked && (
            <p className="legend">
              <code>{picked.id}</code>{' '}
              {[
                picked.affordance,
                describeState(recording.start.state.objects[picked.id] ?? {}),
                picked.room,
              ]
                .filter(Boolean)
                .join(' · ')}
            </p>
          )}
        </WorldView>
      </section>
    </Panes>
  );
}

/** Each apartment is drawn in the starting state of its first task. */
export function Apartments({
  tabs,
  id,
}: {
  readonly tabs: ReactNode;
  readonly id: string | undefined;
}): ReactNode {
  const tasks = useQuery(queries.tasks.browse.queryOptions({ input: {} }));
  const byApartment = Map.groupBy(tasks.data ?? [], ({ apartment }) => apartment);
  const names = [...byApartment.keys()];
  const name = (id ? names.find((each) => each === id) : names[0]) ?? '';
  const { data, error } = useQuery({
    queryKey: ['apartment', name],
    enabled: name !== '',
    placeholderData: keepPreviousData,
    queryFn: async () => ({
      name,
      graph: await api.scenes.graph({ scene: name }),
      recording: await api.tasks.preview({ task: byApartment.get(name)?.[0]?.id ?? '' }),
    }),
  });
  const list = (
    <>
      <div className="filters">{tabs}</div>
      <RowList
        label="Apartments"
        rows={names}
        selected={name}
        hrefOf={(each) => paths.tasks('apartments', each)}
      >
        {(each) => (
          <>
            <strong>{each}</strong>
            <span className="muted second">
              {plural(byApartment.get(each)?.length ?? 0, 'task')}
            </span>
          </>
        )}
      </RowList>
    </>
  );
  return (
    <Panes side="left" label="the list of apartments" aside={list}>
      {tasks.data && name === '' ? (
        <DeadLink onward={[paths.tasks('apartments'), 'See the apartments']}>
          There is no such apartment.
        </DeadLink>
      ) : data ? (
        <ApartmentViewer {...data} />
      ) : (
        <Pending error={tasks.error ?? error}>Loading the apartment…</Pending>
      )}
    </Panes>
  );
}
