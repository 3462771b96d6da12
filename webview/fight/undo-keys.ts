import { useLayoutEffect } from 'preact/hooks';
import { ask } from '../host';

function onKeyDown(event: KeyboardEvent, revision: number): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  // In a field, these keys are about its text.
  if (event.target instanceof Element && event.target.matches('dialog *, input[type="number"], vscode-text-field'))
    return;
  event.preventDefault();
  // The editor would otherwise run its own Undo too.
  event.stopPropagation();
  void ask(key === 'y' || event.shiftKey ? 'redo' : 'undo', {}, revision);
}

/** The editor's usual keys undo and redo commands, while the fight is in sight. */
export function useUndoKeys(enabled: boolean, revision: number): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event, revision);
    if (enabled) document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, [enabled, revision]);
}
