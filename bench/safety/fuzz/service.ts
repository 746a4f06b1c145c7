import { join } from 'node:path';
import { openService, type Service } from '../../../src/service/service';
import type { Bench } from './target';

/** A service on a new database, closed after the round. */
export async function openScratch({ folder, after }: Bench, name: string): Promise<Service> {
  const service = await openService({
    database: join(folder, `${name}.db`),
    create: true,
    onFault(error) {
      throw error;
    },
  });
  after(() => service.workspace.close());
  return service;
}
