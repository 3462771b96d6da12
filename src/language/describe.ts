import type { Campaign } from '../campaign/campaign';
import { asSheet } from '../campaign/check/character';
import type { Condition } from '../campaign/conditions';
import type { SheetKind } from '../campaign/file-kind';
import { relativeTo } from '../campaign/paths';
import type { Schema } from '../campaign/schema';
import type { Sheet } from '../campaign/sheet';
import { describeEffects } from '../engine/effects/describe';
import type { CommandRule } from '../engine/fight/command';
import type { Character, Game, Path } from '../engine/game';
import { unlessRefused } from '../engine/refusal';
import type { Ruleset } from '../engine/ruleset';
import { characterState } from '../engine/sheet/meters';
import type { CharacterState } from '../engine/sheet/state';
import type { Derived } from '../engine/system';
import { translate, t } from '../text/translate';
import { rulesOf } from './campaign-file';
import { hasSoundValues } from './trust';

// The functions of this file write Markdown, for hovers and for the notes beside completions.

const LONGEST_DESCRIPTION = 300;

/** Text that shows as typed: a sheet can bring no link, picture or markup into a hover. */
export function plain(text: string): string {
  return text.replace(/\s*[\r\n]\s*/g, ' ').replace(/[\\`*_[\]<>#|~&$]|^[-+]|(?<=^\d+)[.)]|:(?=\/\/)/g, '\\$&');
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

function excerpt(description: unknown): string {
  const about = typeof description === 'string' ? description : '';
  return plain(about.length > LONGEST_DESCRIPTION ? `${about.slice(0, LONGEST_DESCRIPTION)}…` : about);
}

export function kindLabel(kind: SheetKind): string {
  return { character: t('Character'), armor: t('Armor'), technique: t('Technique'), encounter: t('Encounter') }[kind];
}

export function derivedValue({ value }: Derived): string {
  return value === null ? '∞' : String(value);
}

export function describeDerived(rules: Ruleset, derived: Derived): string {
  const { label, how, rule } = derived;
  const source =
    rule !== undefined &&
    (rules.isDefault(rule)
      ? t('It depends on the house rule `{rule}`, which is at Paravent’s default.', { rule })
      : t('It depends on your house rule `{rule}`.', { rule }));
  return paragraphs(`**${plain(label)} ${derivedValue(derived)}** · ${plain(how)}`, source);
}

export function describeSchema(schema: Schema, path: Path): string {
  const { description, enum: choices, default: initial } = schema;
  const code = (value: unknown): string => `\`${String(value)}\``;
  const fallback = { value: code(initial) };
  return paragraphs(
    description !== undefined && translate({ word: description }),
    choices && t('Choices: {choices}.', { choices: choices.map(code).join(', ') }),
    initial !== undefined &&
      (path[0] === 'house-rules'
        ? t('Paravent’s default: {value}.', fallback)
        : t('When left out: {value}.', fallback)),
  );
}

function characterLines(rules: Ruleset, character: Character): string[][] {
  const state = characterState(rules, character);
  const traits = [...rules.prepare(character).traits.values()];
  const gauges = state.meters.filter(({ kind }) => kind === 'reserve');
  return [
    gauges.map(({ label, initial, max }) => `${translate(label)} ${initial === max ? max : `${initial}/${max}`}`),
    ...['attribute', 'skill'].map((kind) =>
      traits.filter((trait) => trait.kind === kind).map(({ name, value }) => `${name} ${value}`),
    ),
    rules.system.derive(rules, state).map((derived) => `${derived.label} ${derivedValue(derived)}`),
    [...(character.armor ? [character.armor] : []), ...rules.prepare(character).techniques].map(({ name }) => name),
  ];
}

function summaryLines(campaign: Campaign, rules: Ruleset, sheet: Sheet, reader?: CharacterState): string[][] {
  if (sheet.kind === 'armor')
    return [[rules.system.describeArmor(campaign.expanded(sheet) ?? asSheet(sheet.data), rules)]];
  if (sheet.kind === 'technique')
    return [[rules.system.describeTechnique(rules, campaign.expanded(sheet) ?? asSheet(sheet.data), reader)]];
  const character = campaign.character(sheet);
  if (character && hasSoundValues(campaign, sheet)) return characterLines(rules, character);
  return [sheet.references.map(({ name }) => name)];
}

/** A sheet in brief. A technique's figures are those of `reader`, the character whose sheet names it. */
export function describeSheet(campaign: Campaign, sheet: Sheet, reader?: CharacterState): string {
  const rules = rulesOf(campaign, sheet);
  const problem = campaign.problems(sheet)[0]?.finding;
  const lines = rules && !problem ? unlessRefused(() => summaryLines(campaign, rules, sheet, reader)) : undefined;
  const facts = [kindLabel(sheet.kind), relativeTo(campaign.root, sheet.file.path)];
  return paragraphs(
    `**${plain(sheet.name ?? '')}** · ${plain(facts.join(' · '))}`,
    excerpt(sheet.data.description),
    ...(lines ?? []).map((line) => plain(line.join(' · '))),
    problem && plain(t('This sheet has a mistake: {message}', { message: problem.message })),
  );
}

export function describeCondition(rules: Ruleset, condition: Condition): string {
  const { name, description } = condition;
  const workings = describeEffects(rules, condition, name).filter((line) => line !== name);
  return paragraphs(`**${plain(name)}** · ${t('Condition')}`, excerpt(description), ...workings.map(plain));
}

export function describeCommand({ label, help, keys }: CommandRule<Game>): string {
  const names = keys.map((key) => `\`${key}\``).join(', ');
  return paragraphs(
    `**${plain(translate(label))}** · ${plain(translate(help))}`,
    names && t('Arguments: {names}.', { names }),
  );
}
