import { watch } from 'node:fs';

/** Watches one folder, and not those in it. A folder that is gone, or one too many for the system, goes unwatched. */
export function watchFolder(native: string, onChange: (name: string) => void): { dispose(): void } {
  try {
    const watcher = watch(native, { persistent: false }, (_event, name) => name !== null && onChange(name));
    watcher.on('error', () => watcher.close());
    return { dispose: () => watcher.close() };
  } catch {
    return { dispose: () => undefined };
  }
}
