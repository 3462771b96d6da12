import { valueNames } from '../../campaign/offered-names';
import { roleOfValue } from '../../campaign/read/usages';
import { choicesOf, means, schemaAt, type Schema } from '../../campaign/schema';
import type { Path } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import { normalizeName } from '../../text/names';
import { translate, t } from '../../text/translate';
import { valueAt, type Cursor } from './cursor';
import { explained, writingAt } from './names';
import { samePath } from './pieces';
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

function gameValues(cursor: Cursor, rules: Ruleset, path: Path, schema: Schema): Suggestion[] | undefined {
  const { campaign, root, typed } = cursor;
  const map = schemaAt(root, path.slice(0, -1));
  // In the settings, a condition's name is a new one.
  if (cursor.file.kind === 'settings' && roleOfValue(schema, path, map) === 'condition') return undefined;
  const names = valueNames(writingAt(cursor, rules), { path, schema, map, typed });
  const taken = new Set(namesTaken(cursor, path, schema).map(normalizeName));
  return names && explained(campaign, names, rules).filter(({ label }) => !taken.has(normalizeName(label)));
}

export function valueSuggestions(cursor: Cursor, path: Path, schema: Schema | undefined): Suggestion[] {
  if (!schema) return [];
  const ofGame = cursor.rules && gameValues(cursor, cursor.rules, path, schema);
  if (ofGame) return ofGame;
  const values = schema.type === 'boolean' ? [true, false] : choicesOf(schema);
  return choices(values).map((choice) => {
    const game = means(schema, 'system') ? cursor.campaign.games.withId(choice.label) : undefined;
    const isDefault = choice.label === String(schema.default);
    return { ...choice, detail: game ? translate(game.title) : isDefault ? t('default') : undefined };
  });
}
