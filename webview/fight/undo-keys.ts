import { useEffect } from 'preact/hooks';
import { ask } from '../host';

function onKeyDown(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  // In a field, these keys are about its text.
  if (event.target instanceof Element && event.target.matches('dialog *, input[type="number"], vscode-text-field'))
    return;
  event.preventDefault();
  // The editor would else run its own Undo too.
  event.stopPropagation();
  void ask('fight', { action: key === 'y' || event.shiftKey ? 'redo' : 'undo' });
}

/** The editor's usual keys undo and redo commands, while the fight is in sight. */
export function useUndoKeys(enabled: boolean): void {
  useEffect(() => {
    if (enabled) document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [enabled]);
}
