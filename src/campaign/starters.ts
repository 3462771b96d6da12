// The games that a new campaign can start from.
import type { GameSystem } from '../engine/system';
import { SYSTEMS } from '../engine/systems';
import { msg, t, translate, type Label } from '../text/translate';
import { SourceFile } from './source-file';
import { yamlText } from './yaml/quote';

export interface StartingGame {
  readonly id: string;
  readonly title: Label;
  /** The text of its game file, for one that the table is to edit. */
  readonly text?: () => string;
}

/** Names go through `yamlText`, since a translation may hold a mark that YAML would misread. */
function names(...words: readonly string[]): string {
  return words.map(yamlText).join(', ');
}

function d20(): string {
  const [strength, agility, defense, dice] = [t('Strength'), t('Agility'), t('Defense'), t('dice')];
  return `attributes: [${names(strength, agility, t('Wits'))}]
skills: [${names(t('Athletics'), t('Stealth'))}]
gauges: { life: ${t('Life')} }
weapon: { bonus: ${strength}, ${dice}: 1d8 }
armor: { bonus: 0 }
derived:
  ${defense}: 10 + ${agility} + armor.bonus
# ${t('“score” is what the traits and bonuses of a roll add up to.')}
check:
  roll: 1d20 + score
  difficulties: [10, 15, 20]
fight:
  initiative: 1d20 + ${agility}
  out: life <= 0
  attack:
    roll: 1d20 + weapon.bonus
    # ${t('The first outcome whose “when” holds is the result.')}
    outcomes:
      - name: ${t('Critical hit')}
        when: natural = 20
        damage: weapon.${dice} + weapon.${dice} + ${strength}
      - name: ${t('Miss')}
        when: natural = 1 or total < target.${defense}
      - name: ${t('Hit')}
        damage: weapon.${dice} + ${strength}
`;
}

function percentile(): string {
  const [agility, fighting, dodging, skill] = [t('Agility'), t('Fighting'), t('Dodging'), t('skill')];
  return `attributes: [${names(t('Strength'), agility, t('Wits'))}]
skills: [${names(fighting, dodging, t('Stealth'))}]
gauges: { life: ${t('Life')} }
weapon: { ${skill}: ${fighting}, damage: 1d8 }
armor: { protection: 0 }
# ${t('“score” is what the traits and bonuses of a roll add up to.')}
check:
  roll: 1d100
  # ${t('The first outcome whose “when” holds is the result.')}
  outcomes:
    - { name: ${t('Fumble')}, when: natural = 100 }
    - { name: ${t('Great success')}, when: total <= score / 5, success: true }
    - { name: ${t('Success')}, when: total <= score, success: true }
    - { name: ${t('Failure')} }
fight:
  initiative: ${agility}
  out: life <= 0
  attack:
    roll: 1d100
    outcomes:
      - name: ${t('Hit')}
        when: total <= weapon.${skill}
        damage: weapon.damage - target.armor.protection
      - name: ${t('Miss')}
  # ${t('The target of a hit takes it, or tries one of these.')}
  reactions:
    ${t('Dodge')}:
      roll: 1d100
      outcomes:
        - { name: ${t('Success')}, when: total <= ${dodging}, damage: 0 }
        - { name: ${t('Failure')} }
`;
}

function twoDice(): string {
  const daring = t('Daring');
  return `attributes: [${names(daring, t('Heart'), t('Wits'))}]
gauges: { life: ${t('Life')} }
weapon: { trait: ${daring}, damage: 3 }
armor: { protection: 0 }
# ${t('“score” is what the traits and bonuses of a roll add up to.')}
check:
  roll: 2d6 + score
  # ${t('The first outcome whose “when” holds is the result.')}
  outcomes:
    - { name: ${t('Success')}, when: total >= 10, success: true }
    - { name: ${t('Success at a cost')}, when: total >= 7, success: true }
    - { name: ${t('Failure')} }
fight:
  out: life <= 0
  attack:
    roll: 2d6 + weapon.trait
    outcomes:
      - name: ${t('Hit')}
        when: total >= 10
        damage: weapon.damage + 1 - target.armor.protection
      - name: ${t('Success at a cost')}
        when: total >= 7
        damage: weapon.damage - target.armor.protection
        effect: { name: ${t('Off balance')}, value: -1, rolls: 1, on: self }
      - name: ${t('Miss')}
`;
}

function toEdit(id: string, title: Label, rules: () => string): StartingGame {
  const text =
    (): string => `# ${t('These rules are a start, and belong to no published game. Change whatever you like.')}
# ${t('Hover over a key to learn what it means. Ctrl+Space lists what else can go here.')}
id: ${id}
name: ${yamlText(translate(title))}
${rules()}`;
  return { id, title, text };
}

export const STARTING_GAMES: readonly StartingGame[] = [
  ...SYSTEMS.map(({ id, title }) => ({ id, title })),
  toEdit('d20', msg('My d20 game'), d20),
  toEdit('percentile', msg('My percentile game'), percentile),
  toEdit('2d6', msg('My 2d6 game'), twoDice),
];

/** The game, and its file if it has one. */
export function started({ id, text }: StartingGame): { system: GameSystem; file?: { name: string; text: string } } {
  const file = text && { name: `${id}.game.yaml`, text: text() };
  const system = file
    ? new SourceFile(file.name, 'game', { text: file.text, encoding: 'utf8' }).game?.system
    : SYSTEMS.find((known) => known.id === id);
  if (!system) throw new Error(`The starting game "${id}" has an error.`);
  return { system, file };
}
