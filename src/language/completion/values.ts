import { roleOfValue } from '../../campaign/read/usages';
import { choicesOf, means, schemaAt, schemaFor, type Schema } from '../../campaign/schema';
import type { Path } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import { PURPOSES } from '../../engine/sheet/purposes';
import { tacticHelp, tacticNames } from '../../engine/simulation/tactics';
import { systemWithId } from '../../engine/systems';
import { normalizeName } from '../../text/names';
import { translate, t } from '../../text/translate';
import { plain } from '../describe';
import { kindNamedBy } from '../mentions/family';
import { valueAt, type Cursor } from './cursor';
import { conditionNames } from './effects';
import { sheetNames, traitsAtHand, usableTraits } from './names';
import { samePath } from './skim';
import { choices, type Suggestion } from './suggestion';

/** A technique is listed once, and a character does not extend itself. */
function namesTaken({ others }: Cursor, path: Path, schema: Schema): string[] {
  if (means(schema, 'extends')) return [valueAt(others, ['name']) ?? ''];
  if (!means(schema, 'technique-name')) return [];
  const list = path.slice(0, -1);
  return others
    .filter((piece) => piece.role !== 'key' && samePath(piece.path.slice(0, -1), list))
    .map(({ text }) => text);
}

function references(cursor: Cursor, { system }: Ruleset, path: Path, schema: Schema): Suggestion[] | undefined {
  const { campaign, typed } = cursor;
  const kind = kindNamedBy(schema);
  if (!kind) return undefined;
  const taken = new Set(namesTaken(cursor, path, schema).map(normalizeName));
  return sheetNames(campaign, campaign.sheets(kind, system.id), typed).filter(
    ({ label }) => !taken.has(normalizeName(label)),
  );
}

function gameValues(cursor: Cursor, rules: Ruleset, path: Path, schema: Schema): Suggestion[] | undefined {
  const { system } = rules;
  if (means(schema, 'trait-name')) return usableTraits(rules, traitsAtHand(cursor));
  if (means(schema, 'scope')) return [...choices(PURPOSES), ...usableTraits(rules, traitsAtHand(cursor))];
  if (means(schema, 'tactic'))
    return tacticNames(system).map((label) => ({
      label,
      kind: 'choice',
      about: () => plain(translate(tacticHelp(system, label))),
    }));
  const map = schemaAt(cursor.root, path.slice(0, -1));
  // In the settings, a condition's name is a new one.
  if (roleOfValue(schema, path, map) === 'condition' && cursor.root !== schemaFor('settings'))
    return conditionNames(cursor, rules);
  return references(cursor, rules, path, schema);
}

export function valueSuggestions(cursor: Cursor, path: Path, schema: Schema | undefined): Suggestion[] {
  if (!schema) return [];
  const ofGame = cursor.rules && gameValues(cursor, cursor.rules, path, schema);
  if (ofGame) return ofGame;
  const values = schema.type === 'boolean' ? [true, false] : choicesOf(schema);
  return choices(values).map((choice) => {
    const game = means(schema, 'system') ? systemWithId(choice.label) : undefined;
    const isDefault = choice.label === String(schema.default);
    return { ...choice, detail: game ? translate(game.title) : isDefault ? t('default') : undefined };
  });
}
