import type { DatasetSummary } from '../../analysis/dataset-summary';
import type { ExportRequest } from '../../service/transfer/requests';
import { api } from '../api/client';

/** Only training data and trajectories have a summary. */
export async function fetchExport(
  request: ExportRequest,
  signal?: AbortSignal,
): Promise<{ content: Blob; summary: DatasetSummary | undefined }> {
  const pieces = await api.transfer.export(request, signal && { signal });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (;;) {
    const piece = await pieces.next();
    if (piece.done) return { content: new Blob(chunks), summary: piece.value };
    chunks.push(Uint8Array.from(atob(piece.value), (letter) => letter.charCodeAt(0)));
  }
}
