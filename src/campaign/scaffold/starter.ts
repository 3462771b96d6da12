import type { GameSystem } from '../../engine/system';
import { translate, t } from '../../text/translate';
import { kindOf } from '../file-kind';
import { yamlText } from '../yaml/quote';
import { freeFileName } from './names';
import { characterText, encounterText, sheetText } from './sheets';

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
export function starterCampaign(system: GameSystem, title: string): Starter {
  const file = (name: string, kind: string, text: (name: string) => string): NewFile => ({
    name: freeFileName(name, `.${kind}.yaml`),
    text: text(name),
  });
  const [hero, rival] = [t('Hero'), t('Rival')];
  const gear = { armor: t('Old armor'), technique: t('Secret move') };
  const sides = [
    { name: t('Heroes'), fighters: [hero] },
    { name: t('Opponents'), fighters: [rival] },
  ];
  const character = file(hero, 'character', (name) => characterText(system, name, gear));
  const encounter = file(t('First duel'), 'encounter', (name) => encounterText(system, name, sides));
  const files = [
    { name: 'paravent.yaml', text: settingsText(system, title) },
    character,
    file(rival, 'character', (name) => characterText(system, name, { armor: gear.armor })),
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
