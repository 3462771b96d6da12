import { distance } from 'fastest-levenshtein';

const PLAIN = /^[a-z0-9]+(?: [a-z0-9]+)*$/;
// In other scripts a mark makes another letter: й is not и, and ガ is not カ.
const ACCENTED = /([\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu;

const REMEMBERED = 120_000;
const forms = new Map<string, string>();

/** The form in which names are compared: whatever their case, accents, apostrophe, or spaces versus hyphens. */
export function normalizeName(name: string): string {
  let form = forms.get(name);
  if (form === undefined) {
    if (forms.size >= REMEMBERED) forms.clear();
    forms.set(name, (form = normalize(name)));
  }
  return form;
}

function normalize(name: string): string {
  const lower = name.toLowerCase();
  if (PLAIN.test(lower)) return lower;
  return lower
    .normalize('NFD')
    .replace(ACCENTED, '$1')
    .replaceAll('œ', 'oe')
    .replaceAll('æ', 'ae')
    .replace(/[’‘ʼ´`]/g, "'")
    .replace(/[\s\u2010-\u2015-]+/g, ' ')
    .trim()
    .normalize('NFC');
}

export function sameName(one: string, other: string): boolean {
  return one === other || normalizeName(one) === normalizeName(other);
}

/** Far more than any real list holds. Without a bound, a huge sheet full of slips would take minutes. */
const MOST_CANDIDATES = 2000;

/** The candidate that `name` is most likely a slip for or the start of, if any is worth suggesting. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const typed = normalizeName(name);
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(typed.length / 3)) + 1;
  let completed: string | undefined;
  let tried = 0;
  for (const candidate of candidates) {
    if (++tried > MOST_CANDIDATES) break;
    const normalized = normalizeName(candidate);
    if (typed.length >= 3 && normalized.startsWith(typed)) completed ??= candidate;
    if (Math.abs(normalized.length - typed.length) >= bestDistance) continue;
    const apart = distance(typed, normalized);
    if (apart < bestDistance && apart < Math.max(typed.length, normalized.length)) {
      best = candidate;
      bestDistance = apart;
    }
  }
  return best ?? completed;
}
