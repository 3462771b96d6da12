import { readFlag, saysNone } from '../../text/flags';
import { parentOf, relativeTo } from '../paths';
import type { Sheet } from '../sheet';

/** Where a written path leads: to a file of the campaign, by its path from the root, or nowhere that may be read. */
export type Place = { readonly path: string } | { readonly fault: 'address' | 'absolute' | 'outside' };

function stepsTo(root: string, file: string): string[] {
  const folder = parentOf(file) ?? root;
  return folder === root ? [] : relativeTo(root, folder).split('/');
}

/** By the text alone, so that nothing outside the campaign is ever looked at. */
export function placeOf(root: string, file: string, written: string): Place {
  const text = written.trim().replaceAll('\\', '/');
  if (/^(?:~?\/|[a-z]:|file:)/i.test(text)) return { fault: 'absolute' };
  if (/^(?:[a-z][a-z\d+.-]*:\/\/|data:|www\.[^/]+\/)/i.test(text)) return { fault: 'address' };
  const steps = stepsTo(root, file);
  for (const step of text.split('/')) {
    if (step === '..') {
      if (steps.pop() === undefined) return { fault: 'outside' };
    } else if (step !== '' && step !== '.') steps.push(step);
  }
  return { path: steps.join('/') };
}

/** The reverse of `placeOf`: what to write in `file` for the image at `path` from the root. */
export function pathFrom(root: string, file: string, path: string): string {
  const [from, to] = [stepsTo(root, file), path.split('/')];
  while (from.length > 0 && from[0] === to[0]) [from, to].forEach((steps) => steps.shift());
  return [...from.map(() => '..'), ...to].join('/').normalize('NFC');
}

/** The path that a sheet itself gives. With `portrait: aucun`, a variant goes without its base's. */
export function writtenPortrait({ kind, data: { portrait }, damage }: Sheet): string | undefined {
  if (kind !== 'character' || typeof portrait !== 'string' || saysNone(portrait) || readFlag(portrait) === false)
    return undefined;
  return damage?.paths.some(([key]) => key === 'portrait') ? undefined : portrait;
}
