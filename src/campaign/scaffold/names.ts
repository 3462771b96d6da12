import { normalizeName } from '../../text/names';

// Windows keeps these for its devices, whatever suffix follows.
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;
// At four bytes a letter, this leaves room for a suffix in the 255 bytes of a file name.
const FIRST_LETTERS = /^.{0,50}/u;

/** A name on one line, without the spaces and control characters that come with pasting. */
export function tidy(name: string): string {
  return name.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** A file name for `name` that every system accepts and that is none of `taken`, whatever the letter case. */
export function freeFileName(name: string, suffix: string, taken: readonly string[] = []): string {
  const words = normalizeName(name).match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['untitled'];
  const stem = (FIRST_LETTERS.exec(words.join('-'))?.[0] ?? '').replace(/-$/, '');
  const used = new Set(taken.map((other) => other.normalize().toLowerCase()));
  for (let copy = DEVICE.test(stem) ? 1 : 0; ; copy = Math.max(copy + 1, 2)) {
    const candidate = `${stem}${copy === 0 ? '' : `-${copy}`}${suffix}`;
    if (!used.has(candidate)) return candidate;
  }
}
