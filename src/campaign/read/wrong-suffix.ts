import { t } from '../../text/translate';
import { SHEET_KINDS, type SheetKind } from '../file-kind';
import { finding, type Finding } from '../findings';
import { baseName } from '../paths';
import { schemaFor } from '../schema';
import { systemNamed } from './sheets';

/** The kinds of sheet, from the one that has most of the file's keys. */
function likelyKinds(text: string, system: string): SheetKind[] {
  const keys = Array.from(text.matchAll(/^[\w-]+/gm), ([key]) => key.toLowerCase());
  const fit = (kind: SheetKind): number => keys.filter((key) => schemaFor(kind, system).properties?.[key]).length;
  return SHEET_KINDS.toSorted((one, other) => fit(other) - fit(one));
}

/** Other tools' YAML is never parsed: one line that names one of our games is all that is looked for. */
export function wrongSuffix(path: string, text: string): Finding[] {
  const match = /^(syst[eè]me?\s?:[^\S\n]*["']?)([\w -]*\w)/im.exec(text);
  const [, head = '', written = ''] = match ?? [];
  const system = systemNamed(written);
  if (!match || system === undefined) return [];
  const stem = baseName(path).replace(/(?:\.[^.]+)?\.ya?ml$/i, '');
  const names = likelyKinds(text, system).map((kind) => `${stem}.${kind}.yaml`);
  if (!/^(?:name|nom)\s?:/im.test(text) || /^house-rules\s?:/im.test(text)) names.unshift('paravent.yaml');
  const message = t(
    'Paravent skips this file, because its name does not end in .character.yaml, .armor.yaml, .technique.yaml or .encounter.yaml. Rename it, for example to “{name}”.',
    { name: names[0] ?? '' },
  );
  const fixes = names.map((name) => ({
    title: t('Rename the file to “{name}”', { name }),
    edits: [],
    safe: false,
    rename: name,
  }));
  const start = match.index + head.length;
  return [finding('wrong-suffix', { start, end: start + written.length }, message, ...fixes)];
}
