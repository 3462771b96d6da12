import { isSheetKind } from '../../campaign/file-kind';
import { lineAround } from '../../campaign/ranges';
import { branchOf, childSchema, means, schemaAt, schemaFor, type Schema } from '../../campaign/schema';
import { yamlText } from '../../campaign/yaml/quote';
import type { Path } from '../../engine/game';
import { houseRuleGrammar } from '../../engine/ruleset';
import { systemWithId } from '../../engine/systems';
import { normalizeName } from '../../text/names';
import { rulesOf, type CampaignFile } from '../campaign-file';
import { cursorAt, type Cursor } from './cursor';
import { keySuggestions } from './keys';
import { sheetNames, traitsOfSheet } from './names';
import { stepValues } from './script';
import type { Completion, Suggestion } from './suggestion';
import { traitsAtHand, valueSuggestions } from './values';
import { wordsAfter, type Words } from './words';

type Found = Omit<Completion, 'partial'>;

function atWord({ text }: CampaignFile['file'], offset: number, { typed, suggestions }: Words): Found {
  const rest = typed === 0 ? 0 : text.slice(offset, offset + 100).search(/[^\p{L}\p{M}\p{N}]|$/u);
  return { range: { start: offset - typed, end: offset + rest }, suggestions };
}

function inNote({ campaign, file }: CampaignFile, offset: number): Found | undefined {
  const before = file.text.slice(lineAround(file.text, offset).start, offset);
  const [, space = '', body] = /`\s?roll\s?:(\s*)([^`]*)$/i.exec(before) ?? [];
  if (body === undefined) return undefined;
  const colon = body.lastIndexOf(':');
  if (colon < 0) {
    const names = /^\d/.test(body) ? [] : sheetNames(campaign, campaign.sheets('character'), body);
    const lead = space === '' && body === '' ? ' ' : '';
    const suggestions = names.map((name) => ({ ...name, text: `${lead}${name.label}: `, continues: true }));
    return { range: { start: offset - body.length, end: offset }, suggestions };
  }
  const sheet = campaign.characterNamed(body.slice(0, colon));
  const rules = sheet && rulesOf(campaign, sheet);
  return rules && atWord(file, offset, wordsAfter(body.slice(colon + 1), rules, traitsOfSheet(campaign, sheet)));
}

function inExpression(cursor: Cursor): Words | undefined {
  const { campaign, piece, typed } = cursor;
  const [top, game, rule] = piece.path;
  const system = top === 'house-rules' ? systemWithId(String(game)) : undefined;
  const rules = system ? campaign.rules(system.id) : cursor.rules;
  const grammar = system && houseRuleGrammar(system, String(rule));
  return rules && wordsAfter(typed, rules, traitsAtHand({ ...cursor, rules }), grammar);
}

function valuesAt(cursor: Cursor, path: Path, schema: Schema | undefined): Suggestion[] {
  const { rules, piece } = cursor;
  const [step, key] = [path.slice(0, 2), path[2]];
  const inStep = rules && key !== undefined && means(schemaAt(schemaFor('encounter'), step), 'step');
  const values = inStep ? stepValues(cursor, rules, step, String(key)) : valueSuggestions(cursor, path, schema);
  return values.map((value) => {
    const spelled = /^\d+$/.test(value.label) && inStep ? value.label : yamlText(value.label);
    return piece.quote ? value : { text: spelled, ...value };
  });
}

/** `indent` is the spaces from the line's first character, such as a dash, to the piece. */
function inSheet(cursor: Cursor, indent: string): Suggestion[] {
  const { role, path, schema, flow } = cursor.piece;
  const isList = !branchOf(schema, 'map') && branchOf(schema, 'list') !== undefined;
  const [slot, held] = isList ? [[...path, 0], childSchema(schema, 0)] : [path, schema];
  // Under the key of a list, an item still needs its dash.
  const dash = isList && role === 'either' && !flow ? '- ' : '';
  return [
    ...(role === 'key' ? [] : valuesAt(cursor, slot, held)),
    ...(role === 'value' ? [] : keySuggestions(cursor, slot, held, indent + ' '.repeat(dash.length))),
  ].map((suggestion) => ({ ...suggestion, text: dash + (suggestion.text ?? suggestion.label) }));
}

function inYaml(campaignFile: CampaignFile, offset: number): Found | undefined {
  const { file } = campaignFile;
  const cursor =
    isSheetKind(file.kind) || file.kind === 'settings' ? cursorAt(campaignFile, file.kind, offset) : undefined;
  if (!cursor) return undefined;
  const { piece, range, cramped } = cursor;
  const isExpression = piece.role !== 'key' && (means(piece.schema, 'roll') || means(piece.schema, 'formula'));
  const words = isExpression ? inExpression(cursor) : undefined;
  const lead = file.text.slice(lineAround(file.text, offset).start, range.start).trimStart();
  const found = words ? atWord(file, offset, words) : { range, suggestions: inSheet(cursor, ' '.repeat(lead.length)) };
  if (!cramped) return found;
  return { ...found, suggestions: found.suggestions.map((one) => ({ ...one, text: ` ${one.text ?? one.label}` })) };
}

export function complete(campaignFile: CampaignFile, offset: number): Completion | undefined {
  const found = campaignFile.file.kind === 'notes' ? inNote(campaignFile, offset) : inYaml(campaignFile, offset);
  if (!found) return undefined;
  const byName = new Map<string, Suggestion>();
  for (const suggestion of found.suggestions) {
    const name = `${suggestion.kind === 'key' ? ':' : ''}${normalizeName(suggestion.label)}`;
    if (!byName.has(name)) byName.set(name, suggestion);
  }
  const partial = found.suggestions.some(({ kind }) => kind === 'sheet');
  return { range: found.range, suggestions: [...byName.values()], partial };
}
