import { looseCalls } from '../call';
import { modelClient } from '../client';
import { endpointFrom } from '../endpoint';
import type { EndpointSettings, RequestSettings } from '../settings';
import { scriptedEndpoint, send, type Script } from './endpoint';

/** A client of a scripted endpoint, with the calls and notices that it logs. */
export async function connect(
  script: Script,
  choice: EndpointSettings & RequestSettings = {},
  key: string | null = null,
) {
  const endpoint = await scriptedEndpoint(script);
  const client = modelClient(
    endpointFrom({ baseUrl: endpoint.baseUrl, model: 'scripted', attempts: 2, ...choice }),
    key,
  );
  const notices: string[] = [];
  const log = { ...looseCalls(), notice: (text: string) => void notices.push(text) };
  const ask = (calls = log, content = 'Hello') =>
    client(
      { role: 'memory', messages: [{ role: 'user', content }], schema: {} },
      { calls, signal: new AbortController().signal },
    ).then(({ reply }) => reply);
  return { ...endpoint, log, calls: log.made, notices, ask };
}

export const JSON_TYPE = { 'content-type': 'application/json' };

export const refusing =
  (status: number, error: object): Script =>
  (_, to) =>
    send(to, status, { error });

export const raw =
  (headers: Record<string, string>, body: string, status = 200): Script =>
  (_, to) =>
    void to.writeHead(status, headers).end(body);
