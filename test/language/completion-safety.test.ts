import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseAllDocuments, type ToStringOptions } from 'yaml';
import { applyEdits, lineAround } from '../../src/campaign/ranges';
import { LanguageService } from '../../src/language/service';
import { runs } from '../campaign/mutations';
import { campaignOf } from '../support/campaign';
import { EVERY_GAME } from '../support/games';
import { TEMPLE } from './temple';

/** The same sheets, as other people would have typed them. */
const STYLES: Record<string, ToStringOptions | undefined> = {
  'as written': undefined,
  'in single quotes': { defaultStringType: 'QUOTE_SINGLE', defaultKeyType: 'QUOTE_SINGLE', lineWidth: 0 },
  'in double quotes, with bare lists': {
    defaultStringType: 'QUOTE_DOUBLE',
    collectionStyle: 'block',
    indentSeq: false,
  },
  'between braces': { collectionStyle: 'flow' },
};

function restyled(text, style) {
  // Read again from JSON, since a parsed value remembers its own quotes.
  const bare = (document) => Object.assign(document, { contents: document.createNode(document.toJS()) });
  return parseAllDocuments(text)
    .map((document) => bare(document).toString(style))
    .join('');
}

function example(id) {
  const folder = join(import.meta.dirname, '../../examples', id);
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => /\.(yaml|md)$/.test(name));
  return Object.fromEntries(
    names.sort().map((name) => [name.replaceAll(sep, '/'), readFileSync(join(folder, name), 'utf8')]),
  );
}

const CAMPAIGNS: Record<string, Record<string, string>> = {
  ...Object.fromEntries(EVERY_GAME.map(({ id }) => [id, example(id)])),
  temple: TEMPLE,
};

function inStyle(files: Record<string, string>, style) {
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, style && name.endsWith('.yaml') ? restyled(text, style) : text]),
  );
}

/** The cursor at each character, and on a new line above and below each line, as the editor indents it. */
function placesIn(name, text) {
  const places = Array.from({ length: text.length + 1 }, (_, offset) => ({ name, text, offset }));
  for (const { 0: line, 1: margin, index } of text.matchAll(/^( *)\S.*\n/gm)) {
    for (const at of [index, index + line.length])
      places.push({ name, text: `${text.slice(0, at)}${margin}\n${text.slice(at)}`, offset: at + margin.length });
  }
  return places;
}

const doubles = (text) => text.match(/(?<!\p{L})(\p{L}+)(?: +|-)\1(?!\p{L})|: *:/giu)?.length ?? 0;

/** A checker of one campaign, which names each suggestion that would do harm at a place. */
function checker(files) {
  const { library } = campaignOf(files);
  const service = new LanguageService(library);
  const tried = new Set();

  function harmOf(path, before, after, { kind, continues }) {
    if (doubles(after) > doubles(before)) return 'doubles a word';
    if (path.endsWith('.yaml') && parseAllDocuments(after).some(({ errors }) => errors.length > 0))
      return 'is not YAML';
    // `vs ` and `floor(` wait for what follows.
    if (kind === 'key' || continues) return undefined;
    library.edit(path, after);
    const faults = library.findings(path).filter(({ code }) => code === 'syntax' || code === 'bad-expression');
    // Another function may take another number of values.
    return faults.find(({ message }) => !/^“\w+” takes \w+ value/.test(message))?.message;
  }

  return ({ name, text, offset }) => {
    const path = `/campaign/${name}`;
    library.edit(path, text);
    const { range, suggestions = [] } = service.complete(service.campaignFile(path), offset) ?? {};
    const harms = suggestions.flatMap((suggestion) => {
      const line = lineAround(text, offset);
      // The editor drops a suggestion whose range leaves the line or misses the cursor.
      expect([line.start, range.start, offset, range.end, line.end]).toSatisfy((stops) =>
        stops.every((stop, index) => index === 0 || stops[index - 1] <= stop),
      );
      const edit = { range, text: suggestion.text ?? suggestion.label };
      const identity = JSON.stringify([name, text.length, edit]);
      if (tried.has(identity)) return [];
      tried.add(identity);
      const harm = harmOf(path, text, applyEdits(text, [edit]), suggestion);
      const marked = `${text.slice(line.start, offset)}|${text.slice(offset, line.end)}`;
      return harm === undefined ? [] : `${name}: ${JSON.stringify(edit.text)} at ${JSON.stringify(marked)}: ${harm}`;
    });
    library.revert(path);
    return { offered: suggestions.length, harms };
  };
}

describe.each(Object.keys(CAMPAIGNS))('Accepting any completion in the %s campaign', (id) => {
  it.each(Object.keys(STYLES))('%s adds no syntax fault and doubles no word.', (style) => {
    const files = inStyle(CAMPAIGNS[id], STYLES[style]);
    const check = checker(files);
    const places = Object.entries(files).flatMap(([name, text]) => placesIn(name, text));
    // PARAVENT_RUNS=1000 tries every place.
    const { seed, numRuns } = runs(60);
    const chosen =
      numRuns >= places.length ? places : fc.sample(fc.constantFrom(...places), { seed, numRuns, unbiased: true });
    const results = chosen.map(check);
    expect(results.flatMap(({ harms }) => harms.slice(0, 1))).toEqual([]);
    expect(results.filter(({ offered }) => offered > 0).length).toBeGreaterThan(results.length / 10);
  });
});
