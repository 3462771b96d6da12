import type { Campaign } from '../../campaign/campaign';
import { fieldAt } from '../../campaign/fields';
import { valueAt } from '../../campaign/read/stand-ins';
import type { Sheet } from '../../campaign/sheet';
import type { GaugeSpec } from '../../engine/sheet/state';
import { itemsWrite } from './items';
import { summaryOf, type GaugeMove, type Write } from './write';

function keysOf(data: unknown): string[] {
  return data instanceof Object ? Object.keys(data) : [];
}

/** Whether the armor stands between braces, with no comment that would be lost with them. */
function isInBraces({ file, index }: Sheet): boolean {
  const root = file.fields()[index];
  const node = root && fieldAt(root, ['armor'])?.node;
  return node?.type === 'map' && node.flow && !/\s#/.test(file.text.slice(node.start, node.end));
}

/** `armor: X` opens into `{ name: X, life: 90 }`, and closes again once it is whole. A variant needs no name. */
function armorValues(sheet: Sheet, { spec, to }: GaugeMove): Write['values'] {
  const { armor } = sheet.data;
  const path = ['armor'];
  if (to < spec.max)
    return [typeof armor === 'string' ? { path, value: { name: armor, life: to } } : { path: spec.path, value: to }];
  const others = keysOf(armor).filter((key) => key !== 'life');
  const closes = others.length === 0 || (others.join() === 'name' && isInBraces(sheet));
  return [closes ? { path, value: valueAt(armor, ['name']) } : { path: spec.path, value: undefined }];
}

/** A technique that has all its uses is left out, and the key goes with the last one. */
function usesValues(sheet: Sheet, moves: readonly GaugeMove[]): Write['values'] {
  const spent = moves.filter(({ spec, to }) => to < spec.max).map(({ spec, to }) => ({ path: spec.path, value: to }));
  const full = moves.filter(({ spec, to }) => to >= spec.max).map(({ spec }) => spec.path);
  if (spent.length === 0 && full.length === keysOf(sheet.data.uses).length)
    return [{ path: ['uses'], value: undefined }];
  return [...spent, ...full.map((path) => ({ path, value: undefined }))];
}

function valuesOf(sheet: Sheet, move: GaugeMove): Write['values'] {
  const { kind, path } = move.spec;
  if (kind === 'armor') return armorValues(sheet, move);
  return [{ path: kind === 'wounds' ? path : [...path, 'current'], value: move.to }];
}

/** Uses share one map and items one list, so each of those is one write. */
export function gaugeWrites(
  campaign: Campaign,
  sheet: Sheet,
  moves: readonly GaugeMove[],
  doubtOn: (spec: GaugeSpec) => string | undefined,
): Write[] {
  const uses = moves.filter(({ spec }) => spec.kind === 'uses');
  const items = moves.filter(({ spec }) => spec.kind === 'item');
  return [
    ...moves
      .filter((move) => !uses.includes(move) && !items.includes(move))
      .map((move) => ({ summary: summaryOf([move]), values: valuesOf(sheet, move), doubt: doubtOn(move.spec) })),
    ...(uses.length > 0 ? [{ summary: summaryOf(uses), values: usesValues(sheet, uses) }] : []),
    ...(items.length > 0 ? [itemsWrite(campaign, sheet, items)] : []),
  ];
}
