import { present, type Fight, type Fighter, type FighterId } from '../../engine/fight/fight';
import type { Note } from '../../engine/fight/fight-rules';
import { narrate } from '../../engine/fight/narrate';
import { locatedReason, type FormulaLocator } from '../../engine/formula/located';
import { orRefused } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { itemKey, itemsOf } from '../../engine/sheet/items';
import { t, translate } from '../../text/translate';
import type { Projection } from '../viewer/projection';
import { seesSide } from '../viewer/viewer';
import { listFighters } from './fighter-names';
import { fighterPortraits, type PortraitSource, type PortraitView } from './portrait';
import { Reused } from './reuse';
import { taskView, type TaskView } from './task';
import { traitViews, vitalsOf, type TraitView, type Vitals } from './vitals';

export interface FighterDetails extends Vitals {
  /** From 1, unhurt, to 0. */
  readonly vitality: number;
  readonly changedTraits: readonly TraitView[];
  readonly notes: readonly Note[];
  readonly tasks: readonly TaskView[];
}

/** A state in words, from 4, unhurt, to 0, out. */
export interface RoughState {
  readonly level: number;
  readonly label: string;
}

export interface FighterCard {
  readonly id: FighterId;
  readonly name: string;
  /** Set on a numbered copy. */
  readonly copy?: { readonly of: string; readonly number: number };
  readonly portrait: PortraitView;
  /** An index in the view's `sides`. */
  readonly side: number;
  readonly out: boolean;
  readonly hidden: boolean;
  readonly awaited: boolean;
  /** An attack waits for its answer while the fight goes on. */
  readonly mustAnswer?: true;
  /** A viewer who does not see its side gets `state` in its place. */
  readonly details?: FighterDetails;
  readonly state?: RoughState;
}

/** Where a fight stands, for any viewer. */
export interface BoardView {
  readonly system: string;
  /** Names the picture that draws `timeline`. */
  readonly family: string;
  /** Empty until the first turn. */
  readonly heading: string;
  readonly prompt: string;
  readonly sides: readonly string[];
  readonly fighters: readonly FighterCard[];
  /** For the game's picture. */
  readonly timeline: object;
}

type Condition = Omit<FighterDetails, 'notes' | 'tasks'>;

const conditions = new Reused<Condition>();

function conditionOf(rules: Ruleset, fighter: Fighter, locator?: FormulaLocator): Condition {
  const vitals = vitalsOf(rules, fighter, locator);
  // An item that is only a name and a description does nothing in a fight, so it takes no room.
  const keepsakes = itemsOf(fighter.character).flatMap(({ description, ...item }) =>
    Object.keys(item).length === 1 ? itemKey(item) : [],
  );
  return {
    ...vitals,
    vitality: rules.system.vitality(rules, fighter),
    gauges: vitals.gauges.filter(({ key }) => !keepsakes.includes(key)),
    changedTraits: traitViews(rules, fighter).filter(({ written }) => written !== undefined),
  };
}

/** A house rule can fail for one fighter. The rest of the board must still be drawn. */
function detailsOf({ fight, viewer }: Projection, fighter: Fighter, locator?: FormulaLocator): FighterDetails {
  const { rules } = fight;
  const game = rules.system.fight;
  const { character, armored, meters, gauges, effects } = fighter;
  const sources = [rules, character, armored, meters, ...effects];
  const condition = conditions.get(gauges, sources, () => conditionOf(rules, fighter));
  return {
    // Where a failing formula is written can change at any moment, and is not for every viewer.
    ...(condition.effects.some(({ fault }) => fault) ? conditionOf(rules, fighter, locator) : condition),
    notes: orRefused(
      () => game.notes(fight, fighter),
      (_, refusal) => [{ label: t('A house rule fails'), value: '⚠', how: locatedReason(refusal, locator) }],
    ),
    tasks: (game.tasks?.(fight, fighter) ?? []).map((task) => taskView(task, viewer.secrets)),
  };
}

function roughStateOf({ rules }: Fight, fighter: Fighter): RoughState {
  const vitality = rules.system.vitality(rules, fighter);
  if (fighter.out) return { level: 0, label: t('Out of the fight') };
  if (vitality >= 1) return { level: 4, label: t('Unhurt') };
  if (vitality > 0.5) return { level: 3, label: t('Hurt') };
  return vitality > 0.25 ? { level: 2, label: t('Badly hurt') } : { level: 1, label: t('Barely standing') };
}

/** The game's own prompt may hold anyone's figures, so it is only for a viewer who sees every side. */
function promptOf({ fight, viewer, awaited, owing, ending }: Projection): string {
  if (ending) return narrate(fight, [ending])[0]?.text ?? '';
  const game = fight.rules.system.fight;
  const question = awaited ? t('Waiting for {name}.', { name: awaited.name }) : t('Waiting for the game master.');
  const names = listFighters(
    fight,
    owing.filter((id) => id !== awaited?.id),
  );
  const plain = names === '' ? question : t('{question} Still to answer: {names}.', { question, names });
  const isWhole =
    viewer.secrets ||
    (awaited !== undefined && awaited === game.waitingFor(fight) && owing.length <= game.unanswered(fight).length);
  return viewer.sides === 'all' && isWhole
    ? orRefused(
        () => game.prompt(fight),
        (reason) => `${plain} ${reason}`,
      )
    : plain;
}

/** `locator` is for the game master alone: a file's name may give a secret away. */
export function boardView(seen: Projection, portraits?: PortraitSource, locator?: FormulaLocator): BoardView {
  const { fight, viewer, awaited } = seen;
  const { system } = fight.rules;
  const shown = present(fight);
  // By arrival, so that reordering the table does not swap the sides' colors.
  const sides = [...new Set(shown.toSorted((one, other) => one.id - other.id).map(({ side }) => side))];
  const portraitOf = fighterPortraits(fight.fighters, portraits);
  const fighters = shown.map((fighter): FighterCard => {
    const { id, name, baseName, copy, side, out, hidden } = fighter;
    const card = {
      id,
      name,
      portrait: portraitOf(fighter),
      side: sides.indexOf(side),
      out,
      hidden,
      awaited: id === awaited?.id,
      ...(seen.owing.includes(id) && { mustAnswer: true as const }),
      ...(copy !== null && { copy: { of: baseName, number: copy } }),
    };
    return seesSide(viewer, side)
      ? { ...card, details: detailsOf(seen, fighter, locator) }
      : { ...card, state: roughStateOf(fight, fighter) };
  });
  return {
    system: system.id,
    family: system.family,
    heading: fight.turn === 0 ? '' : translate(system.fight.clock.heading, { turn: fight.turn }),
    prompt: promptOf(seen),
    sides,
    fighters,
    timeline: system.fight.timeline(fight),
  };
}
