function withCommandKey({ ctrlKey, metaKey, altKey, key }: KeyboardEvent): string | undefined {
  return (ctrlKey || metaKey) && !altKey ? key.toLowerCase() : undefined;
}

/** The step that the editor's usual keys ask for, if these are they. */
export function historyStep(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const key = withCommandKey(event);
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' ? 'redo' : undefined;
}

export function isSave(event: KeyboardEvent): boolean {
  return withCommandKey(event) === 's' && !event.shiftKey;
}

/** Keeps a key from the browser, and from the editor, which would run its own command too. */
export function takeKey(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}
