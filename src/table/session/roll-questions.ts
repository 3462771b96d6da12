import { refusalOf } from '../../campaign/check/expressions';
import { MissingDice } from '../../engine/dice/dice';
import { chanceOf } from '../../engine/odds/odds';
import { unlessRefused } from '../../engine/refusal';
import type { SheetRoll } from '../../engine/sheet/sheet-roll';
import { traitKey } from '../../engine/sheet/known-traits';
import type { Difficulties } from '../../engine/system';
import { percent } from '../../text/figures';
import { t } from '../../text/translate';
import { typedFaces } from '../journal/table-dice';
import { prepareRoll, typedRoll, type Roller } from '../rolls/prepared-roll';
import type { Memory, PromptOption, Prompts } from './host';

const LAST_EXPRESSION = 'expression';

function chanceAt(by: Roller, roll: SheetRoll): string | undefined {
  const { check } = prepareRoll({ by, roll });
  return unlessRefused(() => percent(chanceOf(check)));
}

/** What is asked before a roll made outside the panel. Each question opens on its last answer, even after a reload. */
export class RollQuestions {
  constructor(
    private readonly prompts: Prompts,
    private readonly memory: Memory,
  ) {}

  async expression(by: Roller | undefined): Promise<string | undefined> {
    const last = this.memory.get(LAST_EXPRESSION);
    const typed = await this.prompts.askText({
      title: by ? t('Roll for {name}', { name: by.character.sheet.name }) : t('Roll dice'),
      prompt: by
        ? t('Traits of the sheet, numbers or dice, then maybe “vs” and a difficulty.')
        : t('Such as 2d6-1, or 1d10! + 12 vs 15.'),
      value: typeof last === 'string' ? last : undefined,
      problem: (expression) => refusalOf(() => prepareRoll(typedRoll(by, expression)))?.message,
    });
    if (typed !== undefined) this.memory.update(LAST_EXPRESSION, typed);
    return typed;
  }

  /** The name of one of a character's attributes or skills, inherited ones too. */
  async trait({ rules, character }: Roller, kind: 'attribute' | 'skill'): Promise<string | undefined> {
    const key = `trait/${rules.system.id}/${kind}`;
    const unit = rules.system.rolling.percentages ? '%' : '';
    const traits = [...rules.prepare(character).traits.values()].filter((trait) => trait.kind === kind);
    const picked = await this.prompts.choose({
      title: t('Roll for {name}', { name: character.sheet.name }),
      prompt: kind === 'skill' ? t('Which skill?') : t('Which attribute?'),
      options: traits.map((trait) => ({ value: trait.key, label: trait.name, description: `${trait.value}${unit}` })),
      last: this.memory.get(key),
    });
    if (picked) this.memory.update(key, picked.value);
    return picked?.label;
  }

  /** The check of a trait: its attribute and its difficulty, in the games that take them. */
  async check(by: Roller, trait: string, isSkill: boolean): Promise<SheetRoll | undefined> {
    const { rolling } = by.rules.system;
    const expression = isSkill && rolling.skillTakesAttribute ? await this.withAttribute(by, trait) : trait;
    if (expression === undefined) return undefined;
    const suggested = rolling.difficulties?.(by.rules);
    if (!suggested) return { expression };
    const difficulty = await this.difficulty(by, expression, suggested);
    return difficulty === undefined ? undefined : { expression, difficulty };
  }

  /** Asks for the faces of real dice until `roll` has enough. */
  async withRealDice<Result>(roll: (faces: readonly number[]) => Result): Promise<Result | undefined> {
    const faces: number[] = [];
    for (;;) {
      try {
        return roll(faces);
      } catch (error) {
        if (!(error instanceof MissingDice)) throw error;
        const more = await this.faces(error, faces);
        if (!more) return undefined;
        faces.push(...more);
      }
    }
  }

  private async faces(
    { count, sides, purpose }: MissingDice,
    rolled: readonly number[],
  ): Promise<number[] | undefined> {
    const dice = `${count}d${sides}`;
    const typed = await this.prompts.askText({
      title: purpose ?? t('Real dice'),
      prompt:
        rolled.length === 0
          ? t('Roll {dice} and type each face.', { dice })
          : t('So far: {faces}. Roll {dice} more and type each face.', { dice, faces: rolled.join(', ') }),
      sticky: true,
      problem: (text) =>
        typedFaces(text, sides)?.length === count
          ? undefined
          : t('Type one face for each of the {dice}, from 1 to {sides}.', { dice, sides }),
    });
    return typed === undefined ? undefined : typedFaces(typed, sides);
  }

  private async withAttribute({ rules, character }: Roller, skill: string): Promise<string | undefined> {
    const { system } = rules;
    const attributes = [...rules.prepare(character).traits.values()].filter(({ kind }) => kind === 'attribute');
    if (attributes.length === 0) return skill;
    const [anySkill, thisSkill] = [`attribute/${system.id}`, `attribute/${system.id}/${traitKey(system, skill)}`];
    const picked = await this.prompts.choose({
      title: t('{by}: {label}', { by: character.sheet.name, label: skill }),
      prompt: t('With which attribute?'),
      options: attributes.map(({ key, name, value }) => ({ value: key, label: name, description: String(value) })),
      last: this.memory.get(thisSkill) ?? this.memory.get(anySkill),
    });
    if (!picked) return undefined;
    for (const key of [anySkill, thisSkill]) this.memory.update(key, picked.value);
    return `${picked.label} + ${skill}`;
  }

  private async difficulty(
    by: Roller,
    expression: string,
    suggested: Difficulties,
  ): Promise<number | null | undefined> {
    const key = `difficulty/${by.rules.system.id}`;
    const remembered = this.memory.get(key) as { difficulty: number | null } | undefined;
    const last = remembered ? remembered.difficulty : suggested.usual;
    const against = (difficulty: number): PromptOption<number | null> => ({
      value: difficulty,
      label: String(difficulty),
      description: chanceAt(by, { expression, difficulty }),
    });
    const offered = [...new Set([...suggested.offered, ...(last === null ? [] : [last])])].sort(
      (one, other) => one - other,
    );
    const picked = await this.prompts.choose({
      title: t('{by}: {label}', { by: by.character.sheet.name, label: expression }),
      prompt: t('Against which difficulty? Pick one or type a number.'),
      options: [...offered.map(against), { value: null, label: t('No difficulty') }],
      last,
      typed: (text) => (/^\d{1,6}$/.test(text.trim()) ? against(Number(text)) : undefined),
    });
    if (picked) this.memory.update(key, { difficulty: picked.value });
    return picked?.value;
  }
}
