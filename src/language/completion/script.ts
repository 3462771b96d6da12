import { conditionNames, sheetNames } from '../../campaign/offered-names';
import { definitionNamed } from '../../campaign/schema';
import { COMMON_KEYS, type Offer } from '../../engine/fight/command';
import { commandNamed, commandsOf, offers } from '../../engine/fight/decide';
import { present, type Fight } from '../../engine/fight/fight';
import type { Path } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import { sameName } from '../../text/names';
import { translate } from '../../text/translate';
import { describeCommand } from '../describe';
import { isChanges, referentOf } from '../mentions/script';
import { valueAt, type Cursor } from './cursor';
import { explained, writingAt } from './names';
import { fightBefore } from './rehearsal';
import { choices, type Suggestion } from './suggestion';

function valuesOffered({ command, fields }: Offer, key: string): Suggestion[] {
  const preset = command[key];
  if (typeof preset === 'string' || typeof preset === 'number') return [{ label: String(preset), kind: 'choice' }];
  const field = fields.find((known) => known.key === key);
  if (field?.type === 'flag') return choices([true, false]);
  const options = field && 'options' in field ? field.options : [];
  return options.map(({ value, label }) => ({
    label: value,
    kind: 'choice',
    ...(label !== value && { detail: label }),
  }));
}

function commandNames({ system }: Ruleset, fight: Fight | undefined): Suggestion[] {
  const open = fight ? offers(fight).filter(({ refusal }) => refusal === undefined) : [];
  const isLegal = (name: string): number => Number(open.some(({ command }) => command.do === name));
  return [...commandsOf(system.fight)]
    .sort(([one], [other]) => isLegal(other) - isLegal(one))
    .map(([label, rule]) => ({
      label,
      kind: 'choice',
      detail: translate(rule.label),
      about: () => describeCommand(rule),
    }));
}

/** The arguments of the command of the step at `step`. */
export function stepKeys({ others }: Cursor, { system }: Ruleset, step: Path): string[] {
  const rule = commandNamed(system.fight, valueAt(others, [...step, 'do']) ?? '');
  return rule ? [...rule.keys, ...COMMON_KEYS] : ['do', 'by'];
}

/** A step's arguments have no schema. One that is a test or a map of changes is completed as it is in a sheet. */
export function withArgumentSchema(cursor: Cursor): Cursor {
  const { rules, piece, others } = cursor;
  const [top, , key, ...deeper] = piece.path;
  if (!rules || top !== 'script' || key === undefined || deeper.length > 0) return cursor;
  const referent = referentOf(rules, valueAt(others, [...piece.path.slice(0, 2), 'do']) ?? '', String(key));
  if (referent !== 'test' && !isChanges(referent)) return cursor;
  return { ...cursor, piece: { ...piece, schema: definitionNamed(referent) } };
}

/** What the table would offer for this argument, with the script played up to this step. */
export function stepValues(cursor: Cursor, rules: Ruleset, step: Path, key: string): Suggestion[] {
  const { campaign, others, typed } = cursor;
  const [name = '', by] = ['do', 'by'].map((given) => valueAt(others, [...step, given]));
  const referent = referentOf(rules, name, key);
  if (referent === 'character')
    return explained(campaign, sheetNames(campaign.sheets('character', rules.system.id), typed));
  if (referent === 'condition') return explained(campaign, conditionNames(writingAt(cursor, rules)), rules);
  if (key === 'outcome') return choices(['success', 'failure', 'rolled']);
  if (key === 'secret') return choices([true, false]);
  const fight = key === 'dice' ? undefined : fightBefore(cursor, rules, Number(step.at(-1)));
  if (key === 'do') return commandNames(rules, fight);
  if (!fight) return [];

  const fighters = present(fight);
  const actors = fighters.filter((fighter) => by === undefined || sameName(fighter.name, by));
  const offered = (commandNamed(rules.system.fight, name)?.offers(name, { fight }) ?? [])
    .filter(({ fighter }) => fighter === null || actors.some(({ id }) => id === fighter))
    .flatMap((offer) => valuesOffered(offer, key));
  // The steps above may be unfinished, so a name stays on offer even when this is not its moment.
  const named = referent === 'fighter' ? fighters : [];
  const known =
    referent === 'technique' && offered.length === 0
      ? actors.flatMap(({ character }) => rules.prepare(character).techniques)
      : [];
  return [...offered, ...[...named, ...known].map((sheet): Suggestion => ({ label: sheet.name, kind: 'sheet' }))];
}
