// What a schema cannot say about a game file.
import type { GameDefinition } from '../../../../generated/sheets/game';
import { normalizeName, sameName } from '../../../../text/names';
import { t } from '../../../../text/translate';
import type { ExpressionError } from '../../../formula/expression';
import { parseExpression } from '../../../formula/parse';
import { Vocabulary } from '../../../formula/vocabulary';
import type { Path } from '../../../game';
import { unlessRefused } from '../../../refusal';
import { knownGauge } from '../../../sheet/gauge-names';
import type { Fault } from '../../../sheet/inspect';
import { sharedKeys } from '../sheet/schemas';
import { uncoveredResult } from './coverage';
import { doubts } from './doubts';
import { rulebookFor, type Formula, type GameRoll, type Rulebook } from './rulebook';
import { VARIABLES } from './words';

/** `error` says which part of a formula is at fault. */
export type DefinitionFault = Fault & { readonly error?: ExpressionError };

export function isError({ code, mild }: Fault): boolean {
  return !mild && code !== 'unused-field';
}

interface Declared {
  readonly name: string;
  readonly path: Path;
  readonly onKey: boolean;
}

function declared(definition: GameDefinition, key: 'gauges' | 'derived' | 'weapon' | 'armor'): Declared[] {
  return Object.keys(definition[key] ?? {}).map((name) => ({ name, path: [key, name], onKey: true }));
}

function fault({ path, onKey }: Declared, message: string): Fault {
  return { code: 'game-rule', path, onKey, message };
}

function isReadable(name: string): boolean {
  const vocabulary = new Vocabulary([{ name, key: name, role: 'trait' }]);
  const read = unlessRefused(() => parseExpression(name, { vocabulary, form: 'formula' }))?.words[0]?.text;
  return read === name && !name.includes('.') && !(name in Object.prototype);
}

/** Names that share one place, where `taken` are already in use. */
function nameFaults(names: readonly Declared[], taken: (entry: Declared) => string | undefined): Fault[] {
  const seen = new Set<string>();
  return names.flatMap((entry) => {
    const { name } = entry;
    if (!isReadable(name)) return fault(entry, t('A formula could not read “{name}”. Choose another name.', { name }));
    if (seen.size === seen.add(normalizeName(name)).size)
      return fault(entry, t('This game already has something called “{name}”. Choose another name.', { name }));
    const why = taken(entry);
    return why === undefined ? [] : fault(entry, why);
  });
}

function takenOnSheets(kind: 'character' | 'armor' | 'technique', name: string): string | undefined {
  if (!sharedKeys(kind).some((key) => sameName(key, name))) return undefined;
  return t('Sheets already have a key “{name}”. Choose another name.', { name });
}

function traitAndGaugeFaults(definition: GameDefinition): Fault[] {
  const traits = (['attributes', 'skills'] as const).flatMap((key) =>
    (definition[key] ?? []).map((name, index) => ({ name, path: [key, index], onKey: false })),
  );
  const gauges = declared(definition, 'gauges');
  return nameFaults([...traits, ...declared(definition, 'derived'), ...gauges], (entry) => {
    const { name } = entry;
    if (VARIABLES.some((word) => sameName(word, name)))
      return t('“{name}” already has a meaning in the formulas of a game. Choose another name.', { name });
    if (!gauges.includes(entry)) return undefined;
    const shared = knownGauge({}, name)?.key;
    if (shared === 'life' && entry !== gauges[0])
      return t('“{name}” always means the gauge that damage comes off. Put it first, or choose another name.', {
        name,
      });
    return takenOnSheets('character', shared ?? name);
  });
}

/** A technique stands in for a weapon, so it has the same fields. Its own `damage` is then that field. */
function fieldFaults(definition: GameDefinition): Fault[] {
  return [
    ...nameFaults(declared(definition, 'weapon'), ({ name }) =>
      name === 'damage' ? undefined : takenOnSheets('technique', name),
    ),
    ...nameFaults(declared(definition, 'armor'), ({ name }) => takenOnSheets('armor', name)),
  ];
}

/** Each circle once, on the first of its formulas. An armor's defaults are part of it, since derived values read them. */
function cycleFaults(book: Rulebook): Fault[] {
  const ofArmor = new Map(book.formulas.filter(({ path }) => path[0] === 'armor').map((one) => [one.path[1], one]));
  const needs = ({ expression }: Formula): Formula[] =>
    book
      .meaningsIn(expression)
      .flatMap(
        ({ kind, name }) => (kind === 'armor' ? ofArmor.get(name) : book.derived.get(normalizeName(name))) ?? [],
      );
  const nameOf = ({ path: [top, name] }: Formula): string => (top === 'armor' ? `armor.${name}` : String(name));
  const [faults, done] = [[] as Fault[], new Set<Formula>()];
  const visit = (formula: Formula, trail: readonly Formula[]): void => {
    if (trail.includes(formula)) {
      const circle = [...trail.slice(trail.indexOf(formula)), formula].map(nameOf).join(' → ');
      const message = t('“{name}” is worked out from itself: {circle}.', { name: nameOf(formula), circle });
      faults.push({ code: 'game-rule', path: formula.path, message });
    } else if (!done.has(formula)) {
      for (const needed of new Set(needs(formula))) visit(needed, [...trail, formula]);
      done.add(formula);
    }
  };
  for (const formula of book.derived.values()) visit(formula, []);
  return faults;
}

export function cannotBeRolled(name: string): string {
  return t('“{name}” takes no dice: a formula that rolls nothing, such as a derived value, reads it.', { name });
}

function rolledArmorFaults(book: Rulebook): Fault[] {
  const rolled = book.formulas.filter(({ path, expression }) => path[0] === 'armor' && expression.hasDice);
  return rolled.flatMap(({ path }) => {
    const name = String(path[1]);
    const message = cannotBeRolled(name);
    return book.fixedArmorFields.has(name) ? [{ code: 'game-rule', path, message }] : [];
  });
}

function outcomeFaults(roll: GameRoll, book: Rulebook): Fault[] {
  const { path, outcomes } = roll;
  const last = outcomes.findIndex(({ when }) => !when);
  const unreachable = (last < 0 ? [] : outcomes.slice(last + 1)).map(({ name }, index): Fault => {
    const message = t('“{name}” never comes up: “{other}” is before it, and has no “when”.', {
      name,
      other: outcomes[last]?.name ?? '',
    });
    return { code: 'game-rule', mild: true, path: [...path, 'outcomes', last + 1 + index, 'name'], message };
  });
  const isWhole = !book.unreadable.some((one) => path.every((step, index) => step === one.path[index]));
  const gap = isWhole ? uncoveredResult(roll) : undefined;
  if (!gap) return unreachable;
  const example = [`total = ${gap.total}`, ...gap.values.map(([word, value]) => `${word} = ${value}`)].join(', ');
  const message = t('No outcome holds for {example}. End the list with an outcome that has no “when”.', { example });
  return [{ code: 'game-rule', path: [...path, 'outcomes'], onKey: true, message }];
}

function idFaults({ id }: GameDefinition): Fault[] {
  if (/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u.test(id) && !/^x-/i.test(id)) return [];
  return [{ code: 'game-rule', path: ['id'], message: t('An “id” takes letters, digits and hyphens, as in my-game.') }];
}

/** For a definition that passes its schema. */
export function definitionFaults(definition: GameDefinition): DefinitionFault[] {
  const book = rulebookFor(definition);
  const { check, attack, reactions, unreadable } = book;
  return [
    ...idFaults(definition),
    ...traitAndGaugeFaults(definition),
    ...fieldFaults(definition),
    ...unreadable.map(({ path, error }) => ({ code: 'formula-fails' as const, path, message: error.message, error })),
    ...cycleFaults(book),
    ...rolledArmorFaults(book),
    ...[check ?? [], attack ?? [], reactions].flat().flatMap((roll) => outcomeFaults(roll, book)),
    // A formula that does not parse may well read what seems unused.
    ...(unreadable.length === 0 ? doubts(book) : []),
  ];
}
