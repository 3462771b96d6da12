import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands between a page and the server, to cut the line in mid-command. */
export class FrailLine {
  private trap;

  readonly prepare = (page) =>
    page.routeWebSocket(/socket$/, (near) => {
      const far = near.connectToServer();
      let isDeaf = false;
      near.onMessage((text) => {
        const { type, id } = JSON.parse(text);
        if (this.trap && this.trap.type === type && this.trap.id === undefined) [this.trap.id, isDeaf] = [id, true];
        far.send(text);
      });
      far.onMessage((text) => {
        const { type, id, reply } = JSON.parse(text);
        if (!isDeaf) near.send(text);
        if (type !== 'reply' || id !== this.trap?.id) return;
        if (!isDeaf) return this.trap.resolve({ lost: this.trap.lost, second: reply });
        this.trap.lost = reply;
        void Promise.all([near.close(), far.close()]);
      });
    });

  /**
   * The server gets the next request of this type and carries it out, but the page hears nothing more on that line.
   * Gives the reply that was lost, and the one that the page gets when it asks again.
   */
  dropReplyTo(type) {
    return new Promise((resolve) => (this.trap = { type, resolve }));
  }
}

/** A reverse proxy on loopback, which serves nothing outside `prefix`. Give it the server's port with `leadTo`. */
export async function startProxy(prefix, { strips }) {
  const [seen, sockets] = [[], new Set()];
  let port;
  const pathOf = ({ url, headers }) => {
    seen.push({ url, headers });
    if (!url.startsWith(prefix)) return undefined;
    return strips ? url.slice(prefix.length - 1) : url;
  };
  const proxy = createServer((asked, response) => {
    const [path, { method, headers }] = [pathOf(asked), asked];
    if (path === undefined) return void response.writeHead(404).end();
    request({ host: '127.0.0.1', port, path, method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    )
      .on('error', () => response.destroy())
      .end();
  });
  proxy.on('connection', (socket) => sockets.add(socket));
  proxy.on('upgrade', (asked, near) => {
    const path = pathOf(asked);
    if (path === undefined) return void near.destroy();
    const far = connect(port, '127.0.0.1');
    const lines = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${path} HTTP/1.1\r\n${lines.join('')}\r\n`);
    near.on('error', () => far.destroy()).pipe(far);
    far.on('error', () => near.destroy()).pipe(near);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  return { url: `http://127.0.0.1:${proxy.address().port}${prefix}`, seen, leadTo: (own) => (port = own) };
}
