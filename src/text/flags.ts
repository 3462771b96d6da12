const FLAGS = new Map([
  ...['true', 'yes', 'oui', 'vrai'].map((text) => [text, true] as const),
  ...['false', 'no', 'non', 'faux'].map((text) => [text, false] as const),
]);

/** A yes or a no, in either language. `undefined` for anything else. */
export function readFlag(given: unknown): boolean | undefined {
  if (typeof given === 'boolean') return given;
  return typeof given === 'string' ? FLAGS.get(given.trim().toLowerCase()) : undefined;
}

/** What people write in a box of a paper sheet that they have nothing for. */
export function saysNone(text: string): boolean {
  return /^(?:aucune?s?|n[eé]ant|rien|sans|none|nothing|n\/a|[-–—/])$/i.test(text);
}
