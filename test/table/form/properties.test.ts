// Random edits, chosen among those that the form offers. The `yaml` package says what they must come to.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isMap, isScalar, isSeq, parseAllDocuments, Parser, visit } from 'yaml';
import { applyEdits } from '../../../src/campaign/ranges';
import { planChange, targetOf } from '../../../src/table/form/plans';
import { Trail } from '../../../src/table/form/trail';
import { formView } from '../../../src/table/form/view';
import { runs } from '../../campaign/mutations';
import { campaignOf } from '../../support/campaign';
import { EVERY_GAME } from '../../support/games';
import { allOf } from './support';

const EXAMPLES = join(import.meta.dirname, '../../../examples');

function restyled(text, change) {
  const documents = parseAllDocuments(text);
  for (const document of documents) visit(document, (key, node) => void change(node, key));
  return documents.map((document) => document.toString({ lineWidth: 0 })).join('');
}

const STYLES = {
  asIs: (text) => text,
  crlf: (text) => text.replaceAll('\n', '\r\n'),
  unended: (text) => text.trimEnd(),
  commented: (text) =>
    text.replace(
      /^ *(?:- |\p{L}[\p{L} -]*:)[^#|>\n]*$(?=\n *(?:- |[\p{L} -]*\p{L}:))/gmu,
      (line, at) => `${line} # c${at}\n# d${at}`,
    ),
  flow: (text) => restyled(text, (node) => (isMap(node) || isSeq(node)) && (node.flow = true)),
  block: (text) => restyled(text, (node) => (isMap(node) || isSeq(node)) && (node.flow = false)),
  quoted: (text) =>
    restyled(text, (node) => isScalar(node) && typeof node.value === 'string' && (node.type = 'QUOTE_SINGLE')),
};

const WORDS = ['Mot', "L'Épée, la vraie", 'a: b # c', '[x]', '"cité"', 'null', '1d6+2', '- tiret', '*étoile'];
const PROSE = [...WORDS, 'Un\n\n  deux: # trois\n- quatre', 'a\n---\nb'];

/** The key that a value stands for when it is alone, as the manual gives it. */
function mainKey(kind, system, path) {
  if (path[0] === 'sides' && path[3] === 'with') return mainKey('character', system, path.slice(4));
  const place = path.map((step) => (typeof step === 'number' ? '#' : step)).join('.');
  if (/(?:^|\.)(?:effect|items|modifiers|conditions|weapons)\.#$/.test(place) || place === 'armor') return 'name';
  if (/^sides\..*\.#$/s.test(place)) return 'character';
  if (place === 'script.#') return 'do';
  if (place === 'cost' && system === 'saint-seiya') return 'cosmos';
  const isGauge =
    /^(?:life|raison|cosmos|willpower|legend-points|deeds)$/.test(place) ||
    (path.length === 2 && /^(?:virtues|counters)$/.test(path[0]));
  return kind === 'character' && isGauge ? 'max' : undefined;
}

/** Data with each short form written out, and each value as a text. A map is a `Map`, which keeps its order. */
function inFull(data, main, path = []) {
  if (Array.isArray(data)) return data.map((item, index) => inFull(item, main, [...path, index]));
  if (path.at(-1) === 'effect' && path[0] !== 'script') return inFull([data], main, path);
  if (data instanceof Map)
    return new Map([...data].map(([key, item]) => [String(key), inFull(item, main, [...path, key])]));
  const text = String(data).trim().replace(' %', '%');
  return main(path) ? new Map([[main(path), text]]) : text;
}

/** An emptied map may go with its key. */
function comparable(data) {
  if (!(data instanceof Map)) return Array.isArray(data) ? data.map(comparable) : data;
  return {
    entries: [...data]
      .map(([key, item]) => [key, comparable(item)])
      .filter(([, item]) => item.entries?.length !== 0 || Array.isArray(item)),
  };
}

function applied(sheet, { path, control }, change, main) {
  const at = (holder, step) => (Array.isArray(holder) ? holder[step] : holder.get(step));
  let holder = sheet;
  for (const step of path.slice(0, -1)) holder = at(holder, step) ?? holder.set(step, new Map()).get(step);
  const step = path.at(-1);
  const typed = (where) => (change.text === '' ? (main(where) ? new Map() : []) : inFull(change.text, main, where));
  if (change.do === 'add') {
    const into = at(holder, step) ?? holder.set(step, control.adder.key ? new Map() : []).get(step);
    if (control.adder.key) into.set(change.key, typed([...path, change.key]));
    else into.push(typed([...path, into.length]));
    return;
  }
  const pairs = [...holder.entries()];
  const index = pairs.findIndex(([key]) => key === step);
  if (change.do === 'set') pairs[index < 0 ? pairs.length : index] = [step, change.text];
  else if (change.do === 'rename') pairs[index][0] = change.key;
  else pairs.splice(index + (change.by ?? 0), 0, ...pairs.splice(index, 1).slice(0, change.do === 'move' ? 1 : 0));
  if (Array.isArray(holder)) holder.splice(0, Infinity, ...pairs.map(([, item]) => item));
  else holder.clear();
  if (holder instanceof Map) for (const [key, item] of pairs) holder.set(key, item);
}

function changesOffered({ control, can, origin, path, required }, siblings, pick, serial) {
  const typed = ({ size }) =>
    size === 'number' || path[0] === 'cost' ? String(pick([1, 2, 7])) : pick(size === 'prose' ? PROSE : WORDS);
  const index = siblings.findIndex((other) => other.path.at(-1) === path.at(-1));
  const { type, adder } = control;
  return [
    type === 'text' && { do: 'set', text: typed(control) },
    type === 'flag' && { do: 'set', text: String(!control.on) },
    type === 'choice' && { do: 'set', text: pick(control.options.slice(1)).value },
    adder && { do: 'add', text: adder.value ? typed(adder.value) : '', key: adder.key && `${pick(WORDS)} ${serial}` },
    can.remove && origin !== 'absent' && !required && { do: 'remove' },
    can.rename && { do: 'rename', key: `${pick(WORDS)} ${serial}` },
    can.move && { do: 'move', by: index === 0 ? 1 : -1 },
  ].filter(Boolean);
}

/** The deepest entry or item that is written on the way to `path`, and what holds it. */
function writtenAt(document, path) {
  let [holder, node, start] = [document.contents, document.contents, undefined];
  for (const step of path) {
    if (step === 0 && !isSeq(node)) continue;
    const part = isMap(node) ? node.items.find(({ key }) => String(key.value) === step) : node.items?.[step];
    if (!part) return isScalar(node) ? { holder, start, end: node.range[1] } : { holder: node };
    [holder, node, start] = [node, part.value instanceof Object ? part.value : part, (part.key ?? part).range[0]];
  }
  return { holder, start, end: node.range[1] };
}

/** The comments and the single values of a text, as they are written, with their places. */
function tokensOf(text) {
  const tokens = [];
  JSON.stringify([...new Parser().parse(text)], (_key, token) => {
    if (/^comment$|scalar$/.test(token?.type)) tokens.push(token);
    return token;
  });
  return tokens.sort((one, other) => one.offset - other.offset);
}

function expectRestUntouched(before, after, document, path, change) {
  const { holder, start, end } = writtenAt(document, path);
  const lineEnd = (at) => at + before.slice(at).search(/\r?\n|$/);
  // An emptied block moves up beside its key, and an emptied gauge goes with it.
  const top = change.do === 'remove' ? writtenAt(document, path.slice(0, -1)).start : undefined;
  const isInPlace = start !== undefined && (change.do === 'set' || change.do === 'rename');
  const from = isInPlace ? start : before.lastIndexOf('\n', top ?? holder.range[0]);
  const to = change.do === 'remove' ? lineEnd(holder.range[1]) + 2 : lineEnd(isInPlace ? end : holder.range[1]);
  expect(after.startsWith(before.slice(0, Math.max(0, from))) && after.endsWith(before.slice(to))).toBe(true);

  const goes = (token) => {
    if (change.do === 'move' || start === undefined || (change.do === 'add' && token.type === 'comment')) return false;
    if (token.type === 'comment')
      return change.do === 'remove' && start <= token.offset && token.offset <= lineEnd(end);
    return token.offset === top || (start <= token.offset && token.offset < end);
  };
  const left = tokensOf(after).map(({ source }) => source.trim());
  for (const { source } of tokensOf(before).filter((token) => !goes(token))) {
    const index = left.indexOf(source.trim());
    expect(index, source).toBeGreaterThanOrEqual(0);
    left.splice(change.do === 'move' ? index : 0, change.do === 'move' ? 1 : index + 1);
  }
  expect(before.includes('\r') ? /(?<!\r)\n/.test(after) : after.includes('\r')).toBe(false);
}

function editAtRandom(system, files, name, pick) {
  const { library } = campaignOf(files);
  const path = `/campaign/${name}`;
  const { index, kind } = pick(library.file(path).sheets);
  const main = (where) => mainKey(kind, system, where);
  const read = (text) => parseAllDocuments(text).map((document) => inFull(document.toJS({ mapAsMap: true }), main));
  for (let serial = 0; serial < 6; serial++) {
    const file = library.file(path);
    const view = formView(library, `${path}#${index}`);
    const all = allOf(view.fields.filter(({ key }) => !['name', 'system', 'extends'].includes(key)));
    // An inherited list is copied from another sheet, which the tests of variants cover.
    const own = all.filter(
      ({ path: [key, step] }) =>
        view.fields.find((top) => top.key === key).origin !== 'inherited' || typeof step === 'string',
    );
    const field = pick(
      pick(
        [own, own.filter(({ origin }) => origin === 'own'), own.filter(({ control }) => control.adder)].filter(
          ({ length }) => length,
        ),
      ),
    );
    const siblings = all.filter((other) => String(other.path.slice(0, -1)) === String(field.path.slice(0, -1)));
    const offered = changesOffered(field, siblings, pick, serial);
    if (offered.length === 0) continue;
    const change = pick(offered);
    const target = {
      sheet: view.mark,
      path: field.path,
      shown: view.fields.find(({ key }) => key === field.path[0]).mark,
    };
    const edits =
      planChange(targetOf(library, new Trail(), { file: path, target, change }), change).edits.get(file) ?? [];
    const after = applyEdits(file.text, edits);
    const story = `${JSON.stringify([field.path, change])}\n${file.text}\n→\n${after}`;

    const wanted = read(file.text);
    applied(wanted[index], field, change, main);
    expect(edits.length, story).toBeLessThanOrEqual(1);
    expect(
      parseAllDocuments(after).flatMap(({ errors }) => errors),
      story,
    ).toEqual([]);
    expect(read(after).map(comparable), story).toEqual(wanted.map(comparable));
    try {
      expectRestUntouched(file.text, after, parseAllDocuments(file.text)[index], field.path, change);
    } catch (error) {
      throw new Error(story, { cause: error });
    }
    library.set(path, after);
  }
}

test.each(EVERY_GAME.map(({ id }) => id))(
  'random edits to the example of %s change what they mean to, and no more',
  (system) => {
    const names = readdirSync(join(EXAMPLES, system), { recursive: true, encoding: 'utf8' }).filter((name) =>
      name.endsWith('.yaml'),
    );
    const files = Object.fromEntries(
      names.map((name) => [name.replaceAll('\\', '/'), readFileSync(join(EXAMPLES, system, name), 'utf8')]),
    );
    for (const [count, name] of Object.keys(files)
      .filter((other) => other !== 'paravent.yaml' && !other.endsWith('.game.yaml'))
      .entries()) {
      const { seed, numRuns } = runs(2);
      const property = fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (numbers) => {
        const pick = (list) => list[numbers.next().value % list.length];
        editAtRandom(system, { ...files, [name]: pick(Object.values(STYLES))(files[name]) }, name, pick);
      });
      fc.assert(property, { seed: seed + count, numRuns, endOnFailure: true });
    }
  },
);
