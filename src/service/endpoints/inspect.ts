import type { Endpoint } from '../../models/endpoint';
import type { Inspection, TestCall } from '../../models/inspect';

export async function inspect(
  endpoint: Endpoint,
  key: string | null,
  testCall: TestCall,
): Promise<Inspection> {
  const { inspectEndpoint } = await import('../../models/inspect');
  return inspectEndpoint(endpoint, key, testCall);
}
