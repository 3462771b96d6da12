import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import ts from 'typescript';
import { SHEET_KINDS } from '../src/campaign/file-kind';
import { asWords, branchesOf, means, schemaFor, type Schema } from '../src/campaign/schema';
import { systemDefinedBy, SYSTEMS } from '../src/engine/systems';
import { readJson, root } from './generate/files.mts';

export interface SourceText {
  /** `undefined` when the call does not hold a literal, so that no catalog could translate it. */
  readonly text: string | undefined;
  readonly file: string;
}

function filesIn(folder: string): string[] {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map(
    (file) => `${folder}/${file.replaceAll(sep, '/')}`,
  );
}

function sourceMessages(file: string): SourceText[] {
  const messages: SourceText[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression) && ['t', 'msg'].includes(node.expression.text)) {
      const [first] = node.arguments;
      messages.push({ file, text: first && ts.isStringLiteralLike(first) ? first.text : undefined });
    }
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile(file, readFileSync(join(root, file), 'utf8'), ts.ScriptTarget.Latest));
  return messages;
}

function schemaMessages(file: string): SourceText[] {
  const messages: SourceText[] = [];
  JSON.stringify(readJson(file), (key, text: unknown) => {
    if (key === 'description' && typeof text === 'string') messages.push({ file, text });
    return text;
  });
  return messages;
}

/** What the form calls the fields under `schema`, and their choices. A game has a title of its own. */
function labelsUnder(schema: Schema): string[] {
  return branchesOf(schema).flatMap(({ properties = {}, additionalProperties, items, enum: choices = [] }) => [
    ...Object.entries(properties).flatMap(([key, field]) => [field.title ?? asWords(key), ...labelsUnder(field)]),
    ...[additionalProperties, items].flatMap((held) => (held ? labelsUnder(held) : [])),
    ...(means(schema, 'system') ? [] : choices.map((choice) => asWords(String(choice)))),
  ]);
}

function formLabels(): SourceText[] {
  // A weapon and `life` are in the schemas of a game that attacks and names no gauge.
  const armed = systemDefinedBy({ id: 'armed', fight: { attack: { roll: 0, outcomes: [{ name: 'Hit' }] } } });
  return [...SYSTEMS, armed].flatMap((system) =>
    SHEET_KINDS.flatMap((kind) =>
      labelsUnder(schemaFor(kind, system)).map((text) => ({ text, file: `schemas/${kind}.schema.json` })),
    ),
  );
}

/** Every English text that a user can see: the literals given to `t` and `msg`, and the schemas' labels and descriptions. */
export function englishMessages(): SourceText[] {
  const sources = [...filesIn('src'), ...filesIn('webview')].filter(
    (file) => /\.tsx?$/.test(file) && !file.startsWith('src/generated/'),
  );
  const schemas = filesIn('schemas').filter((file) => /^schemas\/(common|.+\/.+)\.schema\.json$/.test(file));
  return [...sources.flatMap(sourceMessages), ...schemas.flatMap(schemaMessages), ...formLabels()];
}

export function frenchMessages(): { text: string; french: string; file: string }[] {
  return filesIn('l10n/fr').flatMap((file) =>
    Object.entries(readJson(file) as Record<string, string>).map(([text, french]) => ({ text, french, file })),
  );
}
