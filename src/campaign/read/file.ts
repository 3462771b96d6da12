import { t } from '../../text/translate';
import type { WrittenValue } from '../fields';
import { isSheetKind, type FileKind, type SheetKind } from '../file-kind';
import { finding, proposal, type Finding } from '../findings';
import type { DefinedGame } from '../games';
import { FILE_LIMITS } from '../limits';
import { insert, lastAtOrBefore, lineBreakOf } from '../ranges';
import { parseYaml } from '../yaml/parse';
import { valueOf, type YamlNode } from '../yaml/tree';
import { brokenGame, readGame } from './game';
import { rollsInNotes, type NoteRoll } from './notes';
import { ALL_DROPPED, readSettings, type Settings } from './settings';
import { notAMap, readSheet, type SheetReading, type Source } from './sheets';
import { randomTablesIn, type RandomTable } from './tables';
import { wrongSuffix } from './wrong-suffix';

/** A file's text, or why it could not be read. */
export interface Content {
  readonly text: string;
  readonly fault?:
    | { readonly kind: 'too-large' | 'folder' | 'link' }
    | { readonly kind: 'unreadable' | 'closed-folder'; readonly reason: string };
}

export interface Reading {
  readonly findings: readonly Finding[];
  readonly sheets?: readonly SheetReading[];
  readonly settings?: Settings;
  readonly game?: DefinedGame;
  readonly rolls?: readonly NoteRoll[];
  readonly tables?: readonly RandomTable[];
  readonly roots?: readonly WrittenValue[];
}

/** What a file's reading owes to its campaign. */
export type CampaignContext = Pick<Source, 'defaultSystem' | 'games'>;

const START = { start: 0, end: 0 };

function unusable({ text, fault }: Content): Finding | undefined {
  if (fault && 'reason' in fault)
    return finding(
      'unreadable-file',
      START,
      t('This cannot be read ({reason}). Check its permissions, or where its link leads.', { reason: fault.reason }),
    );
  if (fault?.kind === 'link')
    return finding(
      'skipped-link',
      START,
      t(
        'This is a link to a folder, and Paravent does not follow those. If it leads to sheets, move or copy them here.',
      ),
    );
  if (fault?.kind === 'folder')
    return finding('unreadable-file', START, t('This is a folder with the name of a sheet. Rename it.'));
  if (fault)
    return finding(
      'limit-exceeded',
      START,
      t('This file is larger than {limit} MB. Split it into smaller ones.', { limit: FILE_LIMITS.bytes / 1e6 }),
    );
  if (text.includes('\0'))
    return finding('binary-file', START, t('This file is not text. Save it as plain text, in UTF-8.'));
  return undefined;
}

function lostCharacters(text: string): Finding[] {
  // U+FFFD, or what is left of `é` and `’` once UTF-8 was taken for Windows-1252 and saved again.
  const match = /\ufffd|Ã[\u00a0-\u00bf‰]|â€[™œ]/.exec(text);
  if (!match) return [];
  const message = t(
    'A character was lost here, when the file was read or saved in the wrong encoding. Reopen the file in its own encoding, or type the character again.',
  );
  return [finding('damaged-text', { start: match.index, end: match.index + match[0].length }, message)];
}

function readSettingsFile(text: string, { games }: CampaignContext): Reading {
  const { documents, findings, partial } = parseYaml(text);
  const [node, second] = documents;
  if (!node) return { findings, settings: partial ? ALL_DROPPED : { values: {}, dropped: [], faultyConditions: [] } };
  if (node.type !== 'map') {
    const message = t('These are not settings. Write one “key: value” on each line, such as “system: scion”.');
    return { findings: [...findings, { ...notAMap(node), message }], settings: ALL_DROPPED };
  }
  const read = readSettings(text, node, games);
  const extra = second && {
    ...notAMap(second),
    message: t('Only the first part of paravent.yaml is read. Remove the “---” line above this one.'),
  };
  const settings = partial ? { ...read.settings, dropped: [[]] } : read.settings;
  return { findings: [...findings, ...read.findings, ...(extra ? [extra] : [])], settings, roots: [read.root] };
}

function readGameFile(path: string, text: string): Reading {
  const { documents, findings } = parseYaml(text);
  const [node, second] = documents;
  if (node?.type !== 'map') {
    const message = t('This is not a game. Write one “key: value” on each line, starting with “id: my-game”.');
    const found = node ? { ...notAMap(node), message } : finding('invalid-value', START, message);
    return { findings: findings.length > 0 ? findings : [found], game: brokenGame(path, text) };
  }
  const extra = second && {
    ...notAMap(second),
    message: t('A game file holds one game. Remove the “---” line above this one.'),
  };
  const { game, root, ...read } = readGame(path, text, node, [...findings, ...(extra ? [extra] : [])]);
  return { findings: [...read.findings, ...lostCharacters(text)], game, roots: [root] };
}

function sheetNodes(document: YamlNode): readonly YamlNode[] {
  const listed = document.type === 'list' && document.items.every((item) => valueOf(item).type === 'map');
  return listed && document.items.length > 0 ? document.items : [document];
}

/** A sheet starts at its `---`, so that a fault on its first line is not blamed on the sheet before. */
function startOf(text: string, node: YamlNode, previous: YamlNode | undefined): number {
  if (!previous) return 0;
  const marker = text.slice(previous.end, node.start).lastIndexOf('\n---');
  return marker < 0 ? node.start : previous.end + marker + 1;
}

function emptyFile(text: string): Finding {
  const fix = proposal(t('Add “{key}”', { key: 'name' }), insert(0, `name: ${lineBreakOf(text)}`));
  return finding(
    'empty-file',
    START,
    t('This file is empty. Write a sheet in it, starting with its name, or delete it.'),
    fix,
  );
}

function readSheetFile(kind: SheetKind, text: string, campaign: CampaignContext): Reading {
  const parsed = parseYaml(text);
  const nodes = parsed.documents.flatMap(sheetNodes);
  if (nodes.length === 0) return { findings: parsed.findings.length > 0 ? parsed.findings : [emptyFile(text)] };
  const starts = nodes.map((node, index) => startOf(text, node, nodes[index - 1]));
  const shares = nodes.map((): Finding[] => []);
  for (const found of [...parsed.findings, ...lostCharacters(text)])
    shares[lastAtOrBefore(starts, found.range.start)]?.push(found);

  const findings: Finding[] = [];
  const sheets: SheetReading[] = [];
  let broken = 0;
  for (const [index, node] of nodes.entries()) {
    if (broken > FILE_LIMITS.brokenSheets) break;
    const [map, own = []] = [valueOf(node), shares[index]];
    const range = { start: starts[index] ?? 0, end: starts[index + 1] ?? text.length };
    const partial = parsed.partial && own.some(({ severity }) => severity === 'error');
    if (map.type === 'map')
      sheets.push(readSheet(kind, node, map, { text, range, findings: own, partial, ...campaign }));
    else for (const found of own.length > 0 ? own : [notAMap(node)]) findings.push(found);
    if (map.type !== 'map' || sheets.at(-1)?.damage) broken++;
  }
  return { findings, sheets, roots: sheets.map(({ root }) => root) };
}

/** All that can be said about a file without looking at any other. */
export function readFile(path: string, kind: FileKind, content: Content, campaign: CampaignContext): Reading {
  const { text } = content;
  if (kind === 'yaml') return { findings: wrongSuffix(path, text, campaign) };
  if (kind === 'notes') return { findings: [], rolls: rollsInNotes(text), tables: randomTablesIn(text) };
  if (kind === 'spare-settings')
    return {
      findings: [
        finding(
          'duplicate-name',
          START,
          t('This folder has two settings files, and this one is not read. Keep only paravent.yaml.'),
        ),
      ],
    };
  const fault = unusable(content);
  if (kind === 'game') return fault ? { findings: [fault], game: brokenGame(path, text) } : readGameFile(path, text);
  if (fault) return { findings: [fault], ...(kind === 'settings' && { settings: ALL_DROPPED }) };
  if (isSheetKind(kind)) return readSheetFile(kind, text, campaign);
  const reading = readSettingsFile(text, campaign);
  return { ...reading, findings: [...reading.findings, ...lostCharacters(text)] };
}
