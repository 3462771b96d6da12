import { useLayoutEffect } from 'preact/hooks';
import { ask } from '../host';
import { historyStep, takeKey } from '../keys';

function onKeyDown(event: KeyboardEvent, revision: number): void {
  const step = historyStep(event);
  if (!step) return;
  // In a field, these keys are about its text.
  if (event.target instanceof Element && event.target.matches('dialog *, input[type="number"], vscode-text-field'))
    return;
  takeKey(event);
  void ask(step, {}, revision);
}

/** The editor's usual keys undo and redo commands, while the fight is in sight. */
export function useUndoKeys(enabled: boolean, revision: number): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event, revision);
    if (enabled) document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, [enabled, revision]);
}
