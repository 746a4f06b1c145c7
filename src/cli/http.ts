/** The workbench and the agent protocol over HTTP. It listens on loopback, and wants a token. */
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { RPCHandler } from '@orpc/server/fetch';
import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { pageResponse } from '../service/page';
import { AgentPort } from '../service/protocol/agent-port';
import type { Service } from '../service/service';
import { InputError, messageOf } from '../sim/faults';

const LOOPBACK = '127.0.0.1';
const LARGEST_BODY = 32 * 1024 * 1024;

export interface Served {
  readonly url: string;
  readonly agentUrl: string;
  readonly token: string;
  readonly close: () => Promise<void>;
}

function refusal(status: number, code: string, message: string): Response {
  return Response.json({ error: { code, message } }, { status });
}

function requireToken(token: string): MiddlewareHandler {
  const expected = Buffer.from(token);
  return async (context, next) => {
    const given = Buffer.from(context.req.header('authorization')?.replace(/^bearer +/i, '') ?? '');
    if (given.length === expected.length && timingSafeEqual(given, expected)) return next();
    return refusal(
      401,
      'unauthorized',
      'Send the token that "prism serve" printed, as "Authorization: Bearer …".',
    );
  };
}

function createApp(service: Service, agents: AgentPort, token: string): Hono {
  const rpc = new RPCHandler(service.router);
  const guard = requireToken(token);
  const limit = bodyLimit({
    maxSize: LARGEST_BODY,
    onError: () => refusal(413, 'too_large', 'A message may hold 32 MB at most.'),
  });
  const app = new Hono();
  app
    .use(async (context, next) => {
      // A page elsewhere can point its own name at this machine. Any port will do, for an SSH tunnel.
      if ([LOOPBACK, 'localhost', '[::1]'].includes(new URL(context.req.url).hostname))
        return next();
      return refusal(403, 'forbidden', 'This server answers only under a loopback name.');
    })
    .post('/agent', guard, limit, async (context) => {
      const reply = agents.handle(await context.req.text());
      return Response.json(reply, { status: reply.error ? 400 : 200 });
    })
    .post('/rpc/*', guard, limit, async (context) => {
      const { response } = await rpc.handle(context.req.raw, { prefix: '/rpc' });
      return response ?? context.notFound();
    })
    .get('*', (context) => pageResponse(context.req.path))
    .onError((error) => refusal(500, 'internal', error.message));
  return app;
}

export async function serveWorkbench(service: Service, port: number): Promise<Served> {
  const token = randomBytes(24).toString('hex');
  const agents = new AgentPort(service.workspace);
  const listener = getRequestListener(createApp(service, agents, token).fetch, {
    overrideGlobalObjects: false,
  });
  const server = createServer((request, response) => void listener(request, response));
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    const isTaken = messageOf(error).includes('EADDRINUSE');
    throw new InputError(
      isTaken ? `Port ${port} is in use. Choose another.` : messageOf(error),
      'port',
    );
  });

  const origin = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  return {
    url: `${origin}/?token=${token}`,
    agentUrl: `${origin}/agent`,
    token,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
      agents.close();
    },
  };
}
