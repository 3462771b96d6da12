import type { Command } from 'commander';
import type { Ruleset } from '../engine/ruleset';
import { gauge, standingOf, type Standing } from '../engine/sheet/standing';
import { traitsOf, type TraitKind } from '../engine/sheet/traits';
import type { Derived, Section } from '../engine/system';
import { spell, t } from '../text/translate';
import { loadCharacter } from './load';
import { print, printJson, type Terminal } from './terminal';

type Values = Record<string, number | null>;

/** `soak.lethal` becomes `{ soak: { lethal } }`. */
function nested(derived: readonly Derived[]): Record<string, number | null | Values> {
  const tree: Record<string, number | null | Values> = {};
  for (const { key, value } of derived) {
    const [outer = key, inner] = key.split('.');
    const siblings = tree[outer];
    tree[outer] = inner === undefined ? value : { ...(typeof siblings === 'object' && siblings), [inner]: value };
  }
  return tree;
}

function derivedLine(rules: Ruleset, { label, value, how, rule }: Derived): Section['lines'][number] {
  const mark = rule !== undefined && rules.isDefault(rule) ? `  [${t("Paravent's default: {rule}", { rule })}]` : '';
  return { name: label, text: `${value ?? '∞'}  ${how}${mark}` };
}

function sectionsOf(rules: Ruleset, standing: Standing): Section[] {
  const { system } = rules;
  const { character, meters } = standing;
  const traits = (kind: TraitKind): Section['lines'] =>
    [...traitsOf(system, character).values()].flatMap(({ name, kind: its, value }) =>
      its === kind ? { name, text: String(value) } : [],
    );
  const { armor, techniques } = character;
  return [
    {
      title: t('Gauges'),
      lines: meters.map(({ key, label, max }) => ({ name: spell(label), text: `${gauge(standing, key)} / ${max}` })),
    },
    { title: t('Attributes'), lines: [...traits('attribute'), ...traits('other')] },
    { title: t('Skills'), lines: traits('skill') },
    { title: t('Derived values'), lines: system.derive(rules, standing).map((derived) => derivedLine(rules, derived)) },
    { title: t('Armor'), lines: armor ? [{ name: armor.name, text: system.describeArmor(armor) }] : [] },
    {
      title: t('Techniques'),
      lines: techniques.map((one) => ({ name: one.name, text: system.describeTechnique(rules, one, standing) })),
    },
    ...system.describeEquipment(rules, standing),
    {
      title: t('Rolls'),
      lines: Object.entries(character.sheet.rolls ?? {}).flatMap(([name, text]) =>
        name.startsWith('x-') ? [] : { name, text },
      ),
    },
  ];
}

function drawn({ title, lines }: Section): string {
  const width = Math.max(...lines.map(({ name }) => name.length));
  return [title, ...lines.map(({ name, text }) => `  ${name.padEnd(width)}  ${text}`)].join('\n');
}

export function addShow(program: Command, terminal: Terminal): void {
  program
    .command('show')
    .description(t('print a character with its derived values'))
    .argument('<sheet>', t('a character file'))
    .option('--name <name>', t('which sheet, in a file that holds several'))
    .option('--json', t('print JSON'))
    .action(async (file: string, options: { name?: string; json?: boolean }) => {
      const { rules, character } = await loadCharacter(terminal, file, options.name);
      const standing = standingOf(rules, character);
      const { sheet } = character;
      if (options.json) {
        const gauges = standing.meters.map(({ key, max }) => [key, { max, current: gauge(standing, key) }] as const);
        const derived = nested(rules.system.derive(rules, standing));
        return printJson(terminal.stdout, {
          name: sheet.name,
          system: sheet.system,
          derived,
          gauges: Object.fromEntries(gauges),
          sheet,
        });
      }
      const sections = sectionsOf(rules, standing).filter(({ lines }) => lines.length > 0);
      print(terminal.stdout, [`${sheet.name} (${spell(rules.system.title)})`, ...sections.map(drawn)].join('\n\n'));
    });
}
