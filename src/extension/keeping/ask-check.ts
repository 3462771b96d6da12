import * as vscode from 'vscode';
import { chanceOf } from '../../engine/odds/odds';
import { Refusal } from '../../engine/refusal';
import { planSheetRoll, type SheetRoll } from '../../engine/sheet/sheet-roll';
import { characterState } from '../../engine/sheet/state';
import { traitKey, traitsOf } from '../../engine/sheet/traits';
import type { Roller } from '../../table/rolls/logged-roll';
import { percent } from '../../text/figures';
import type { Difficulties } from '../../engine/system';
import { t } from '../../text/translate';

interface Choice<Value> extends vscode.QuickPickItem {
  readonly value: Value;
}

/** A list that keeps its order and opens on the last choice, so that Enter repeats it. `typed` adds one of the user's. */
function choose<Value>(
  title: string,
  placeholder: string,
  choices: readonly Choice<Value>[],
  last: unknown,
  typed?: (text: string) => Choice<Value> | undefined,
): Promise<Choice<Value> | undefined> {
  const list = Object.assign(vscode.window.createQuickPick<Choice<Value>>(), { title, placeholder, items: choices });
  list.activeItems = choices.filter(({ value }) => value === last);
  list.onDidChangeValue((text) => {
    const own = typed?.(text);
    if (typed) list.items = own ? [own] : choices;
  });
  return new Promise((resolve) => {
    list.onDidAccept(() => {
      resolve(list.selectedItems[0]);
      list.hide();
    });
    list.onDidHide(() => {
      resolve(undefined);
      list.dispose();
    });
    list.show();
  });
}

function chanceAt({ rules, character }: Roller, roll: SheetRoll): string | undefined {
  const { check } = planSheetRoll(rules, characterState(rules, character), roll);
  try {
    return percent(chanceOf(check));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The questions behind a lens on a trait. Each opens on its last answer, which outlives the window. */
export class CheckQuestions {
  constructor(private readonly memory: vscode.Memento) {}

  /** `undefined` when the user gives up. */
  async ask(roller: Roller, trait: string, isSkill: boolean): Promise<SheetRoll | undefined> {
    const { rolling } = roller.rules.system;
    const expression = isSkill && rolling.skillTakesAttribute ? await this.withAttribute(roller, trait) : trait;
    if (expression === undefined) return undefined;
    const suggested = rolling.difficulties?.(roller.rules);
    if (!suggested) return { expression };
    const difficulty = await this.difficulty(roller, expression, suggested);
    return difficulty === undefined ? undefined : { expression, difficulty };
  }

  private async withAttribute({ rules: { system }, character }: Roller, skill: string): Promise<string | undefined> {
    const attributes = [...traitsOf(system, character).values()].filter(({ kind }) => kind === 'attribute');
    if (attributes.length === 0) return skill;
    const [anySkill, thisSkill] = [`attribute/${system.id}`, `attribute/${system.id}/${traitKey(system, skill)}`];
    const picked = await choose(
      t('{by}: {label}', { by: character.sheet.name, label: skill }),
      t('With which attribute?'),
      attributes.map(({ key, name, value }) => ({ value: key, label: name, description: String(value) })),
      this.memory.get(thisSkill) ?? this.memory.get(anySkill),
    );
    if (!picked) return undefined;
    for (const key of [anySkill, thisSkill]) void this.memory.update(key, picked.value);
    return `${picked.label} + ${skill}`;
  }

  private async difficulty(
    roller: Roller,
    expression: string,
    suggested: Difficulties,
  ): Promise<number | null | undefined> {
    const { id } = roller.rules.system;
    const remembered = this.memory.get<{ difficulty: number | null }>(`difficulty/${id}`);
    const last = remembered ? remembered.difficulty : suggested.usual;
    const against = (difficulty: number): Choice<number | null> => ({
      value: difficulty,
      label: String(difficulty),
      description: chanceAt(roller, { expression, difficulty }),
    });
    const offered = [...new Set([...suggested.offered, ...(last === null ? [] : [last])])].sort(
      (one, other) => one - other,
    );
    const picked = await choose(
      t('{by}: {label}', { by: roller.character.sheet.name, label: expression }),
      t('Against which difficulty? Pick one or type a number.'),
      [...offered.map(against), { value: null, label: t('No difficulty') }],
      last,
      (text) => (/^\d{1,6}$/.test(text.trim()) ? against(Number(text)) : undefined),
    );
    if (picked) void this.memory.update(`difficulty/${id}`, { difficulty: picked.value });
    return picked?.value;
  }
}
