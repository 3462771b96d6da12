import { useEffect, useState } from 'preact/hooks';
import type { Requests, RequestType } from '../src/table/protocol/requests';
import type { Reply, PlayersUpdate, Update, ValueOf } from '../src/table/protocol/updates';

const editor = acquireVsCodeApi<Record<string, unknown>>();
const waiting = new Map<number, (answer: Reply) => void>();
let lastId = 0;

/** `revision` is that of the table as it was drawn when the user acted. A request that changes nothing needs none. */
export function ask<Type extends RequestType>(
  type: Type,
  request: Requests[Type],
  revision = 0,
): Promise<Reply<ValueOf<Type>>> {
  const id = ++lastId;
  editor.postMessage({ id, revision, type, request });
  return new Promise((resolve) => waiting.set(id, resolve as (answer: Reply) => void));
}

/** Starts listening, then asks the session for everything that there is to draw. */
export function connect(listener: (update: Update | PlayersUpdate) => void): void {
  window.addEventListener('message', ({ data }: MessageEvent<Update | PlayersUpdate>) => {
    if (data.type !== 'reply') listener(data);
    else {
      waiting.get(data.id)?.(data.reply);
      waiting.delete(data.id);
    }
  });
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
  return (editor.getState()?.[key] as Value | undefined) ?? initial;
}

/** State that outlives a reload of the window. */
export function useKept<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => kept(key, initial));
  const keep = (next: Value): void => {
    editor.setState({ ...editor.getState(), [key]: next });
    setValue(next);
  };
  return [value, keep];
}
