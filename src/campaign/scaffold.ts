import type { GameSystem } from '../engine/system';
import { normalizeName } from '../text/names';
import { t, translate } from '../text/translate';
import { kindOf } from './file-kind';
import { started, type StartingGame } from './starters';
import { yamlText } from './yaml/quote';

// Windows keeps these for its devices, whatever suffix follows.
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;
// At four bytes a letter, this leaves room for a suffix in the 255 bytes of a file name.
const FIRST_LETTERS = /^.{0,50}/u;

/** A name on one line, without the spaces and control characters that come with pasting. */
export function tidy(name: string): string {
  return name.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** A file name for `name` that every system accepts and that is none of `taken`, whatever the letter case. */
export function freeFileName(name: string, suffix: string, taken: readonly string[] = []): string {
  const words = normalizeName(name).match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['untitled'];
  const stem = (FIRST_LETTERS.exec(words.join('-'))?.[0] ?? '').replace(/-$/, '');
  const used = new Set(taken.map((other) => other.normalize().toLowerCase()));
  for (let copy = DEVICE.test(stem) ? 1 : 0; ; copy = Math.max(copy + 1, 2)) {
    const candidate = `${stem}${copy === 0 ? '' : `-${copy}`}${suffix}`;
    if (!used.has(candidate)) return candidate;
  }
}

interface Gear {
  readonly armor?: string;
  readonly technique?: string;
}

export interface Side {
  readonly name: string;
  readonly fighters: readonly string[];
}

function heading(system: GameSystem, name: string): string {
  return `# ${t('Hover over a key to learn what it means. Ctrl+Space lists what else can go here.')}
system: ${system.id}
name: ${yamlText(name)}
`;
}

function characterText(system: GameSystem, name: string, { armor, technique }: Gear = {}): string {
  const worn = armor === undefined ? `# armor: ${t('My armor')}` : `armor: ${yamlText(armor)}`;
  const known =
    technique === undefined ? `# techniques: [${t('My technique')}]` : `techniques:\n  - ${yamlText(technique)}`;
  const advice = t('Armor and techniques have sheets of their own, and are named here.');
  return `${heading(system, name)}${system.templates.character()}# ${advice}\n${worn}\n${known}\n`;
}

export function sheetText(system: GameSystem, kind: keyof GameSystem['templates'], name: string): string {
  return kind === 'character' ? characterText(system, name) : heading(system, name) + system.templates[kind]();
}

export function encounterText(system: GameSystem, name: string, sides: readonly Side[]): string {
  const lines = sides.flatMap((side) => [
    `  ${yamlText(side.name)}:`,
    ...side.fighters.map((fighter) => `    - ${yamlText(fighter)}`),
  ]);
  return `${heading(system, name)}# ${t('Two sides or more, under names of your choice, each with its characters.')}
# ${t('For three copies of one character:')} - { character: ${t('Rival')}, count: 3 }
sides:
${lines.join('\n')}
`;
}

export interface NewFile {
  readonly name: string;
  readonly text: string;
}

export interface Starter {
  readonly files: readonly NewFile[];
  /** The names of the files to look at first. */
  readonly character: string;
  readonly encounter: string;
}

function houseRuleLines({ houseRules }: GameSystem): string[] {
  return Object.entries(houseRules.schema.properties)
    .filter(([, rule]) => rule.default !== undefined)
    .flatMap(([name, rule]) => [
      `# ${translate({ word: rule.description })}`,
      `${name}: ${JSON.stringify(rule.default)}`,
    ]);
}

function settingsText(system: GameSystem, title: string): string {
  const houseRules = ['house-rules:', `  ${system.id}:`, ...houseRuleLines(system).map((line) => `    ${line}`)];
  return `# ${t('This file marks the folder of a campaign. The sheets beside and below it belong to it.')}
format: 1
name: ${yamlText(title)}
system: ${system.id}

# ${t("Below are Paravent's defaults. They are not the game's own rules.")}
# ${t('To change one, remove the “# ” that starts its line, the “house-rules” line and the “{game}” line.', { game: system.id })}
${houseRules.map((line) => `# ${line}\n`).join('')}`;
}

function notesText(): string {
  return `# ${t('Session notes')}

${t('Write your notes here. A roll between backticks gets a link that rolls it:')}

\`roll: 2d6 + 1 vs 8\`

${t("Put a character's name and a colon before the roll to use the traits of that sheet.")}
`;
}

/** A small campaign that is ready to play: two characters, their gear, an encounter between them and notes. */
export function starterCampaign(game: StartingGame, title: string): Starter {
  const { system, file: gameFile } = started(game);
  const file = (name: string, kind: string, text: (name: string) => string): NewFile => ({
    name: freeFileName(name, `.${kind}.yaml`),
    text: text(name),
  });
  const [hero, rival] = [t('Hero'), t('Rival')];
  const gear = { armor: t('Old armor'), technique: t('Secret move') };
  // In a game that has no attack, a technique is the only way to strike.
  const rivalsGear = 'attack' in system.fight.commands ? { armor: gear.armor } : gear;
  const sides = [
    { name: t('Heroes'), fighters: [hero] },
    { name: t('Opponents'), fighters: [rival] },
  ];
  const character = file(hero, 'character', (name) => characterText(system, name, gear));
  const encounter = file(t('First duel'), 'encounter', (name) => encounterText(system, name, sides));
  const files = [
    { name: 'paravent.yaml', text: settingsText(system, title) },
    ...(gameFile ? [gameFile] : []),
    character,
    file(rival, 'character', (name) => characterText(system, name, rivalsGear)),
    file(gear.armor, 'armor', (name) => sheetText(system, 'armor', name)),
    file(gear.technique, 'technique', (name) => sheetText(system, 'technique', name)),
    encounter,
    { name: freeFileName(t('Session notes'), '.md'), text: notesText() },
  ];
  return { files, character: character.name, encounter: encounter.name };
}

/** The entries of a folder that keep a new campaign out of it. Half a campaign would not work, so one is enough. */
export function obstacles({ files }: Starter, entries: readonly string[]): string[] {
  const wanted = new Set(files.map(({ name }) => name));
  return entries.filter((entry) => wanted.has(entry.toLowerCase()) || kindOf(entry) === 'settings').sort();
}
