import type { GameSystem } from '../../engine/system';
import { t } from '../../text/translate';
import { yamlText } from '../yaml/quote';

export interface Gear {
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

export function characterText(system: GameSystem, name: string, { armor, technique }: Gear = {}): string {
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
