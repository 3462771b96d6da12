import { useEffect, useState } from 'preact/hooks';
import type { Requests, RequestType } from '../src/table/protocol/requests';
import type { Reply, ValueOf } from '../src/table/protocol/updates';
import { isServed } from './audience';
import type { Channel, Incoming } from './channel/channel';
import { editorChannel } from './channel/editor';
import { SocketChannel } from './channel/socket';

/** Set on a page that came from Paravent's server. */
export const socket = isServed() ? new SocketChannel() : undefined;
const channel: Channel = socket ?? editorChannel();

/** `revision` is that of the table as it was drawn when the user acted. A request that changes nothing needs none. */
export function ask<Type extends RequestType>(
  type: Type,
  request: Requests[Type],
  revision = 0,
): Promise<Reply<ValueOf<Type>>> {
  return channel.ask({ revision, type, request }) as Promise<Reply<ValueOf<Type>>>;
}

/** Starts listening, then asks the session for everything that there is to draw. */
export function connect(listener: (update: Incoming) => void): void {
  channel.listen(listener);
  void ask('ready', {});
}

/** A reply, with what it answers. */
type Answered<Type extends RequestType> = Reply<ValueOf<Type>> & {
  readonly request: Requests[Type];
  readonly version: unknown;
};

/** Asks again when the request or `version` changes. The last answer stays meanwhile, so that nothing flickers. */
export function useAnswer<Type extends RequestType>(
  type: Type,
  request: Requests[Type] | undefined,
  version: unknown,
): Answered<Type> | undefined {
  const [answer, setAnswer] = useState<Answered<Type>>();
  useEffect(() => {
    let wanted = true;
    if (request) void ask(type, request).then((given) => wanted && setAnswer({ ...given, request, version }));
    return () => (wanted = false);
  }, [JSON.stringify(request), version]);
  return request && answer;
}

/** What `useKept` last kept under this key. */
export function kept<Value>(key: string, initial: Value): Value {
  return (channel.getState()?.[key] as Value | undefined) ?? initial;
}

/** State that outlives a reload of the window. */
export function useKept<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => kept(key, initial));
  const keep = (next: Value): void => {
    channel.setState({ ...channel.getState(), [key]: next });
    setValue(next);
  };
  return [value, keep];
}
