/** Whether the page came from Paravent's server, and not from the editor. */
export function isServed(): boolean {
  return 'served' in document.documentElement.dataset;
}

/** Whether it is one player's own page, which leaves the game master's controls out. The session refuses them anyway. */
export function isSeat(): boolean {
  return document.documentElement.dataset['audience'] === 'seat';
}
