import { t } from '../../../../text/translate';
import type { Templates } from '../../../system';
import type { Rulebook } from '../file/rulebook';
import { gaugeKeys } from '../file/words';
import { harmfulFields } from './strikes';

/** In quotes when YAML could misread it. A JSON text is a YAML one too. */
function scalar(value: string | number): string {
  return /^[\p{L}\p{N}][\p{L}\p{N} +*/()'’-]*$/u.test(String(value)) ? String(value) : JSON.stringify(value);
}

function pairs(entries: readonly (readonly [string, string | number])[]): string[] {
  return entries.map(([key, value]) => `${scalar(key)}: ${scalar(value)}`);
}

function lines(...parts: readonly (string | readonly string[])[]): string {
  return `${parts.flat().join('\n')}\n`;
}

/** `score` is what each trait starts from. */
export function templatesOf(book: Rulebook, score: number): Templates {
  const { definition, attack } = book;
  // Through the game's own damage, a technique meets armor as a weapon does.
  const [harmful = 'damage'] = harmfulFields(book);
  const { attributes = [], skills = [], weapon = {}, armor = {} } = definition;
  const traits = (key: string, names: readonly string[]): string[] =>
    names.length === 0 ? [] : [`${key}:`, ...pairs(names.map((name) => [name, score])).map((line) => `  ${line}`)];
  return {
    character: () =>
      lines(
        pairs(gaugeKeys(definition).map((key) => [key, 12])),
        `# ${t('Add any other traits that you need.')}`,
        traits('attributes', attributes.length + skills.length > 0 ? attributes : [t('Strength'), t('Agility')]),
        traits('skills', skills),
        attack ? ['weapons:', `  - { ${pairs([['name', t('Weapon')], ...Object.entries(weapon)]).join(', ')} }`] : [],
      ),
    armor: () =>
      lines(
        pairs(Object.entries(armor).map(([key, usual]) => [key, typeof usual === 'number' ? usual + 1 : usual])),
        `# ${t('The effects that its wearer has while the armor is whole.')}`,
        '# modifiers: [{ name: Protection, value: 1, to: soak }]',
      ),
    technique: () =>
      lines(
        `# ${t('One of attack, defense, support and passive.')}`,
        'use: attack',
        pairs([[harmful, '2d6']]),
        'uses: 2',
      ),
  };
}
