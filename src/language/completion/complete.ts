import { isSheetKind } from '../../campaign/file-kind';
import { countIn } from '../../campaign/meant';
import { traitsAtHand } from '../../campaign/offered-names';
import { lineAround, rangeOf } from '../../campaign/ranges';
import { branchOf, childSchema, means, schemaAt, schemaFor, type Schema } from '../../campaign/schema';
import { insideQuotes, yamlText } from '../../campaign/yaml/quote';
import type { Path } from '../../engine/game';
import { houseRuleGrammar } from '../../engine/ruleset';
import { normalizeName } from '../../text/names';
import type { CampaignFile } from '../campaign-file';
import { cursorAt, type Cursor } from './cursor';
import { fitsFormula, formulaGrammar } from './effects';
import { gameGrammar } from './game';
import { keySuggestions } from './keys';
import { writingAt } from './names';
import { inNote } from './notes';
import { stepValues, withArgumentSchema } from './script';
import type { Piece } from './pieces';
import type { Completion, Found, Suggestion } from './suggestion';
import { valueSuggestions } from './values';
import { inRoll } from './words';

const EXPRESSIONS = ['roll', 'formula', 'game-formula', 'amount-formula', 'test'];

/** A trait may hold what YAML would misread. It is then quoted if it is the whole roll, and else left out. */
function inValue(suggestion: Suggestion, { quote }: Piece, isWhole: boolean): Suggestion | [] {
  const { kind, label, text = label } = suggestion;
  if (quote) return { ...suggestion, text: insideQuotes(text, quote) };
  if (kind !== 'trait' || yamlText(label) === label) return suggestion;
  return isWhole ? { ...suggestion, text: yamlText(label) } : [];
}

function inExpression(cursor: Cursor, text: string, offset: number): Found | undefined {
  const { campaign, piece, typed } = cursor;
  const [top, game, rule] = piece.path;
  const system = top === 'house-rules' ? campaign.games.withId(String(game)) : undefined;
  const rules = system ? campaign.rules(system.id) : cursor.rules;
  if (!rules) return undefined;
  const [formula, ofGame] = [formulaGrammar(cursor, rules), gameGrammar(cursor)];
  const grammar = system ? houseRuleGrammar(system, String(rule)) : (formula ?? ofGame);
  const around = { before: typed, after: text.slice(offset, piece.end) };
  const { range, suggestions } = inRoll(offset, around, {
    rules,
    own: ofGame ? [] : traitsAtHand(writingAt(cursor, rules)),
    grammar,
  });
  const isWhole = range.start === piece.start && range.end === piece.end;
  const readable = suggestions.filter((suggestion) => !formula || fitsFormula(rules, suggestion));
  return { range, suggestions: readable.flatMap((suggestion) => inValue(suggestion, piece, isWhole)) };
}

function valuesAt(cursor: Cursor, path: Path, schema: Schema | undefined): Suggestion[] {
  const { rules, piece } = cursor;
  const [step, key] = [path.slice(0, 2), path[2]];
  const inStep = rules && key !== undefined && means(schemaAt(schemaFor('encounter'), step), 'step');
  const values = inStep ? stepValues(cursor, rules, step, String(key)) : valueSuggestions(cursor, path, schema);
  return values.map((value) => {
    const spelled = /^\d+$/.test(value.label) && inStep ? value.label : yamlText(value.label);
    return piece.quote ? { ...value, text: insideQuotes(value.label, piece.quote) } : { text: spelled, ...value };
  });
}

/** `indent` is the spaces from the line's first character, such as a dash, to the piece. */
function inSheet(cursor: Cursor, indent: string): Suggestion[] {
  const { role, path, schema, flow, quote } = cursor.piece;
  const isList = !branchOf(schema, 'map') && branchOf(schema, 'list') !== undefined;
  const [slot, held] = isList ? [[...path, 0], childSchema(schema, 0)] : [path, schema];
  // Under the key of a list, an item still needs its dash.
  const dash = isList && role === 'either' && !flow && !quote ? '- ' : '';
  return [
    ...(role === 'key' ? [] : valuesAt(cursor, slot, held)),
    ...(role === 'value' ? [] : keySuggestions(cursor, slot, held, indent + ' '.repeat(dash.length))),
  ].map((suggestion) => ({ ...suggestion, text: dash + (suggestion.text ?? suggestion.label) }));
}

/** In `Loup x3`, only the name is completed, so that the count stays. */
function besideCount(cursor: Cursor, text: string, offset: number): Found | undefined {
  const { campaign, rules, piece } = cursor;
  const name = text.slice(piece.start, piece.end);
  const path = piece.path.length === 2 ? [...piece.path, 0] : piece.path;
  const counted = piece.role === 'key' ? undefined : countIn({ kind: 'character', name, path });
  if (!counted || campaign.find('character', rules?.system.id, name)) return undefined;
  const range = { start: piece.start + counted.start, end: piece.start + counted.end };
  if (offset < range.start || offset > range.end) return { range: rangeOf(piece), suggestions: [] };
  const named = { ...cursor, typed: text.slice(range.start, offset) };
  const names = valuesAt(named, path, schemaAt(schemaFor('encounter'), path));
  // A name that needs quotes of its own would need them around the count too.
  return { range, suggestions: names.filter(({ label, text: written }) => piece.quote || written === label) };
}

function inYaml(campaignFile: CampaignFile, offset: number): Found | undefined {
  const { file } = campaignFile;
  const placed =
    isSheetKind(file.kind) || file.kind === 'settings' || file.kind === 'game'
      ? cursorAt(campaignFile, file.kind, offset)
      : undefined;
  if (!placed) return undefined;
  const cursor = withArgumentSchema(placed);
  const { piece, cramped } = cursor;
  const isExpression = piece.role !== 'key' && EXPRESSIONS.some((definition) => means(piece.schema, definition));
  const words = isExpression ? inExpression(cursor, file.text, offset) : besideCount(cursor, file.text, offset);
  const lead = file.text.slice(lineAround(file.text, offset).start, piece.start).trimStart();
  const found = words ?? { range: rangeOf(piece), suggestions: inSheet(cursor, ' '.repeat(lead.length)) };
  if (!cramped) return found;
  return { ...found, suggestions: found.suggestions.map((one) => ({ ...one, text: ` ${one.text ?? one.label}` })) };
}

export function complete(campaignFile: CampaignFile, offset: number): Completion | undefined {
  const found = campaignFile.file.kind === 'notes' ? inNote(campaignFile, offset) : inYaml(campaignFile, offset);
  // The editor cannot replace a name that runs over two lines.
  if (!found || /[\r\n]/.test(campaignFile.file.text.slice(found.range.start, found.range.end))) return undefined;
  const byName = new Map<string, Suggestion>();
  for (const suggestion of found.suggestions) {
    const name = `${suggestion.kind === 'key' ? ':' : ''}${normalizeName(suggestion.label)}`;
    if (!byName.has(name)) byName.set(name, suggestion);
  }
  const partial = found.suggestions.some(({ kind }) => kind === 'sheet');
  return { range: found.range, suggestions: [...byName.values()], partial };
}
