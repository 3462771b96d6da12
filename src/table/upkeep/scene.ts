import { ListedDice, type Dice } from '../../engine/dice/dice';
import { fighterAt, type Fighter } from '../../engine/fight/fight';
import type { Referee } from '../../engine/fight/referee';
import type { Game } from '../../engine/game';
import { Refusal } from '../../engine/refusal';
import { playScene } from '../../engine/upkeep/scene';
import { t, translate } from '../../text/translate';
import { gaugesLeft } from '../apply/after-fight';
import type { Wish } from '../apply/plan';
import { canonicalText } from '../apply/write';
import type { MadeRoll } from '../rolls/logged-roll';
import { ownerOf } from '../rolls/owner';
import type { PlannedEdit } from '../session/sheet-edits';
import { changesOf, checkedEdit } from './edit';
import type { Subject } from './subject';

export interface PlannedScene extends PlannedEdit {
  /** What they cost is in the edits, so they owe nothing. */
  readonly rolls: readonly MadeRoll[];
}

export interface Staging {
  readonly dice: Dice;
  /** The effects that land are secret. */
  readonly secret: boolean;
}

export function withoutDice(secret = false): Staging {
  return { dice: new ListedDice([]), secret };
}

/** Every effect stays as a condition, with its durations whole, since no time is counted between fights. */
function wishOf({ name, sheet, state }: Subject, fighter: Fighter): Wish {
  const left = gaugesLeft(fighter);
  const [before, after] = [state.effects.map(canonicalText), fighter.effects.map(canonicalText)];
  return {
    name,
    sheet,
    gauges: ({ key }) => (left[key] === state.gauges[key] ? undefined : left[key]),
    conditions: ({ effects }) => ({
      ended: effects.filter((effect) => !after.includes(canonicalText(effect))),
      added: fighter.effects.filter((effect) => !before.includes(canonicalText(effect))),
    }),
  };
}

/** Plays something that `by` does, to `others` or alone, and plans what comes of it for their sheets. */
export function planScene(
  by: Subject,
  others: readonly Subject[],
  staging: Staging,
  play: (referee: Referee<Game>, by: Fighter, others: Fighter[]) => void,
): PlannedScene {
  const { campaign, rules } = by;
  const cast = [...new Map([by, ...others].map((subject) => [subject.sheet, subject])).values()];
  for (const subject of cast) assertSameTable(by, subject);
  const characters = cast.map(({ character }) => character);
  const { fight, events } = playScene(rules, characters, staging, (referee) => {
    const aimedAt = [...new Set(others.map(({ sheet }) => cast.findIndex((each) => each.sheet === sheet)))];
    const fighters = aimedAt.map((id) => fighterAt(referee.fight, id));
    play(referee, fighterAt(referee.fight, 0), fighters);
  });
  const rolls = events.flatMap((event): MadeRoll | [] => {
    if (event.type !== 'roll' || event.roll.thrown.length === 0) return [];
    const { label, roll, defaults = [] } = event;
    return { ...ownerOf(fighterAt(fight, event.by).character), label: translate(label), roll, defaults, spent: [] };
  });
  const wishes = cast.map((subject, id) => wishOf(subject, fighterAt(fight, id)));
  return { ...checkedEdit(campaign, changesOf(campaign, wishes)), rolls };
}

export function assertSameTable(one: Subject, other: Subject): void {
  if (one.campaign !== other.campaign || one.rules.system !== other.rules.system)
    throw new Refusal(
      t('{one} and {other} are not of the same campaign and game.', { one: one.name, other: other.name }),
    );
}
