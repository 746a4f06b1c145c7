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

/** Calls the API over a message port. If the service crashes the port closes, and a new one is opened to the restarted service. */
export function desktopLink(onReconnect: () => void): ClientLink<ClientContext> {
  function connect(): ClientLink<ClientContext> {
    const { port1, port2 } = new MessageChannel();
    window.postMessage(CONNECT, '*', [port2]);
    port1.start();
    // Registered before the library's listener, so that pending calls fail after `current` has changed.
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
