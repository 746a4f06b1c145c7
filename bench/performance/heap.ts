import type { CDPSession } from 'playwright-core';
import { z } from 'zod';
import { sum } from '../../src/analysis/statistics';

const snapshotSchema = z.object({
  snapshot: z.object({
    meta: z.object({
      node_fields: z.array(z.string()),
      node_types: z.tuple([z.array(z.string())], z.unknown()),
    }),
  }),
  nodes: z.array(z.number()),
});

/** The bytes of a page's live JavaScript: its compiled code, which grows as functions get hot, and all the rest. */
export async function weighHeap(devTools: CDPSession): Promise<{ code: number; data: number }> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }): number => chunks.push(chunk);
  devTools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  devTools.off('HeapProfiler.addHeapSnapshotChunk', keep);

  const { snapshot, nodes } = snapshotSchema.parse(JSON.parse(chunks.join('')));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const [typeField, sizeField] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const bytes = new Map<string | undefined, number>();
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[nodes[node + typeField] ?? 0];
    bytes.set(type, (bytes.get(type) ?? 0) + (nodes[node + sizeField] ?? 0));
  }
  // What is native lies outside the heap, as array buffers do.
  const [code = 0, native = 0] = [bytes.get('code'), bytes.get('native')];
  return { code, data: sum([...bytes.values()]) - code - native };
}
