import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Listens on a loopback port, or on a free one, until `release`. */
export async function holdPort(wanted = 0) {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(wanted, '127.0.0.1'), 'listening');
  server.unref();
  return { port: server.address().port, release: () => once(server.close(), 'close') };
}

export async function freePort() {
  const { port, release } = await holdPort();
  await release();
  return port;
}

export function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
