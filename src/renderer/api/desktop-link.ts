import type { ClientContext, ClientLink } from '@orpc/client';
import { RPCLink } from '@orpc/client/message-port';
import { CONNECT } from '../../host/channel';

/** The service crashed with a call unanswered. */
export class Interrupted extends Error {
  constructor() {
    super(
      'The service was restarted before it answered. See whether this was done, and try again.',
    );
  }
}

/** Over a message port. The app closes it when the service crashes, and a new one reaches the successor. */
export function desktopLink(onReconnect: () => void): ClientLink<ClientContext> {
  function connect(): ClientLink<ClientContext> {
    const { port1, port2 } = new MessageChannel();
    window.postMessage(CONNECT, '*', [port2]);
    port1.start();
    // Before the library's own listener, which fails the calls that are waiting.
    port1.addEventListener('close', () => {
      current = connect();
      onReconnect();
    });
    return new RPCLink({ port: port1 });
  }
  let current = connect();
  return {
    async call(...call) {
      const link = current;
      try {
        return await link.call(...call);
      } catch (error) {
        throw link === current ? error : new Interrupted();
      }
    },
  };
}
