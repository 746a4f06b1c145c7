/** The workbench and the agent protocol over HTTP. It listens on loopback, and wants a token. */
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { RPCHandler } from '@orpc/server/fetch';
import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { InputError, messageOf } from '../base/errors';
import { pageResponse } from '../host/page';
import { AgentPort } from '../service/protocol/agent-port';
import { LONGEST_MESSAGE, TOO_LONG } from '../service/protocol/lines';
import type { Service } from '../service/service';

const LOOPBACK = '127.0.0.1';

export interface ServeOptions {
  readonly port: number;
  /** How long an agent may be silent before its episode is paused. */
  readonly idleSeconds: number;
}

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

const requireOwnPage: MiddlewareHandler = async (context, next) => {
  // A page elsewhere can point its own name at this machine. Any port will do, for an SSH tunnel.
  const { host, hostname } = new URL(context.req.url);
  if (![LOOPBACK, 'localhost', '[::1]'].includes(hostname))
    return refusal(403, 'forbidden', 'This server answers only under a loopback name.');
  // Only a browser sends an origin. A page on another loopback port is not ours either.
  const origin = context.req.header('origin');
  if (origin !== undefined && URL.parse(origin)?.host !== host)
    return refusal(403, 'forbidden', 'This server answers no page but its own.');
  return next();
};

function createApp(service: Service, agents: AgentPort, token: string): Hono {
  const rpc = new RPCHandler(service.router);
  const guard = requireToken(token);
  const limit = bodyLimit({
    maxSize: LONGEST_MESSAGE,
    onError: () => refusal(413, 'too_large', TOO_LONG.error.message),
  });
  const app = new Hono();
  app
    .use(requireOwnPage)
    .post('/agent', guard, limit, async (context) => {
      const reply = await agents.handle(await context.req.text());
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

export async function serveWorkbench(
  service: Service,
  { port, idleSeconds }: ServeOptions,
): Promise<Served> {
  const token = randomBytes(24).toString('hex');
  const agents = new AgentPort(service.workspace, { idleSeconds });
  const server = createAdaptorServer({
    fetch: createApp(service, agents, token).fetch,
    overrideGlobalObjects: false,
  }) as Server;
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    const isTaken = messageOf(error).includes('EADDRINUSE');
    throw new InputError(
      isTaken ? `Port ${port} is in use. Choose another.` : messageOf(error),
      'port',
    );
  });

  const bound = server.address() as AddressInfo;
  const origin = `http://${bound.address}:${bound.port}`;
  return {
    url: `${origin}/?token=${token}`,
    agentUrl: `${origin}/agent`,
    token,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
      agents.close('pause');
    },
  };
}
