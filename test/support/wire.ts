import { once } from 'node:events';
import { request } from 'node:http';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';

let pages = 0;

/** A bare WebSocket to the server of a link. `until` gives the first message that matches, whenever it came. */
export async function dial(link, { origin = new URL(link).origin, ...options } = {}) {
  const socket = new WebSocket(new URL('socket', link.replace(/^http/, 'ws')), { origin, ...options });
  onTestFinished(() => socket.terminate());
  const line = { socket, messages: [], lastId: 0 };
  socket.on('message', (data) => line.messages.push(JSON.parse(data)));
  line.closed = new Promise((resolve) => socket.on('close', (code, reason) => resolve(String(reason) || code)));
  line.until = async (matches) => {
    while (!line.messages.some(matches)) await once(socket, 'message');
    return line.messages.find(matches);
  };
  await once(socket, 'open');
  return line;
}

/** A page that has given its link's key. */
export async function knock(link, { page = `page ${++pages}`, language = 'en', ...options } = {}) {
  const line = await dial(link, options);
  line.socket.send(JSON.stringify({ key: new URL(link).hash.slice(1), page, language }));
  return Object.assign(line, { page });
}

/** A page that is in, and has been sent the table. */
export async function join(link, options) {
  const line = await knock(link, options);
  line.welcome = await line.until(({ type }) => type === 'welcome');
  line.last = (wanted) => line.messages.findLast(({ type }) => type === wanted);
  line.envelope = (type, fields = {}) => {
    const revision = line.last('seat')?.seat.part?.mark ?? line.last('revision')?.revision ?? 0;
    return { id: ++line.lastId, run: line.welcome.run, revision, type, request: fields };
  };
  /** Gives the message that answers it. */
  line.send = (envelope) => {
    const seen = new Set(line.messages);
    line.socket.send(JSON.stringify(envelope));
    return line.until((message) => message.id === envelope.id && !seen.has(message));
  };
  line.ask = async (type, fields) => (await line.send(line.envelope(type, fields))).reply;
  line.lastId = options?.lastId ?? 0;
  await line.ask('ready');
  return line;
}

/** Unlike `fetch`, it sends the path and the `Host` as they are given. */
export async function get(port, path, headers = {}, method = 'GET') {
  const [response] = await once(
    request({ host: '127.0.0.1', port, path, headers, method, agent: false }).end(),
    'response',
  );
  return { status: response.statusCode, headers: response.headers, body: Buffer.concat(await response.toArray()) };
}
