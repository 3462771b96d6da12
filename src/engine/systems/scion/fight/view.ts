import { t, translate } from '../../../../text/translate';
import { preventer } from '../../../effects/prevention';
import { fighterAt, present, type Fight, type Fighter } from '../../../fight/fight';
import type { Note } from '../../../fight/fight-rules';
import { signed } from '../../../sheet/values';
import type { Scion, Wheel, WheelPawn } from '../game';
import { soakOf } from '../sheet/defense';
import { describeFigure, type Figure } from '../sheet/figure';
import { DAMAGE_KINDS, KIND_WORDS, WOUND_PENALTY, woundTerm } from '../sheet/health';
import { currentDodge, currentParry } from './dv';
import { ACTION_LABELS, aimDice, lingering, newcomers, placeOf, waitingFor } from './turn';

/** Places 0 to 7. A slower action makes the wheel grow. */
const PLACES = 8;

export function prompt(fight: Fight<Scion>): string {
  const { blows, failed } = fight.board;
  const name = waitingFor(fight)?.name;
  if (name === undefined) {
    return newcomers(fight).length > 0
      ? t('Join battle to give everyone a place on the wheel.')
      : t('A fighter on Guard or aiming may break off. If none does, turn the wheel.');
  }
  if (failed) return t('{name} has failed, and may accept it or reroll for a Legend point.', { name });
  if (!blows[0]) return t('{name} is at place 0, and acts.', { name });
  const facts = { attacker: fighterAt(fight, blows[0].by).name, name };
  const { resistedBy: roll } = blows[0].means;
  if (roll !== undefined) return t('{attacker} attacks {name}, who can only resist with {roll}.', { ...facts, roll });
  const bound = preventer(fight.rules, fighterAt(fight, blows[0].target), 'defend');
  return bound
    ? t('{attacker} attacks {name}, who cannot defend.', facts)
    : t('{attacker} attacks {name}, who picks Dodge or Parry DV.', facts);
}

function figureNote(label: string, figure: Figure): Note {
  return { label, value: String(figure.value), how: describeFigure(figure) };
}

function soakNote({ rules }: Fight<Scion>, fighter: Fighter<Scion>): Note {
  const kinds = DAMAGE_KINDS.toReversed();
  return {
    label: t('Soak'),
    value: kinds.map((type) => soakOf(rules, fighter, { type }).value).join(' / '),
    how: kinds.map((type) => translate(KIND_WORDS[type])).join(' / '),
  };
}

function actionNotes(fight: Fight<Scion>, fighter: Fighter<Scion>): Note[] {
  const notes: Note[] = [];
  const action = lingering(fight, fighter);
  const { penalty } = fighter.status;
  if (action) {
    notes.push({
      label: translate(ACTION_LABELS[action]),
      ...(penalty > 0 && { value: t('DV {dv}', { dv: signed(-penalty) }) }),
    });
  }
  const dice = aimDice(fight, fighter);
  if (dice > 0) notes.push({ label: t('Aim bonus'), value: `+${dice}d` });
  return notes;
}

function woundNotes({ rules }: Fight<Scion>, fighter: Fighter<Scion>): Note[] {
  const { value } = woundTerm(rules, fighter);
  const notes: Note[] = value < 0 ? [{ label: translate(WOUND_PENALTY), value: `${signed(value)}d` }] : [];
  const { incoming } = fighter.status;
  if (!incoming) return notes;
  const wounds = DAMAGE_KINDS.filter((kind) => incoming[kind] > 0).map(
    (kind) => `${incoming[kind]} ${translate(KIND_WORDS[kind])}`,
  );
  const how = t('Actions on one tick are simultaneous: their wounds count when it ends.');
  return [...notes, { label: t('Wounds to come'), value: wounds.join(', '), how }];
}

export function notes(fight: Fight<Scion>, fighter: Fighter<Scion>): Note[] {
  if (fighter.out) return [];
  return [
    figureNote(t('Dodge DV'), currentDodge(fight, fighter)),
    figureNote(t('Parry DV'), currentParry(fight, fighter)),
    soakNote(fight, fighter),
    ...actionNotes(fight, fighter),
    ...woundNotes(fight, fighter),
  ];
}

export function timeline(fight: Fight<Scion>): Wheel {
  const seats = present(fight).map((fighter): WheelPawn => {
    const place = fighter.out ? null : placeOf(fight, fighter);
    const { action } = fighter.status;
    return { id: fighter.id, place, doing: action && place ? translate(ACTION_LABELS[action]) : null };
  });
  const [blow] = fight.board.blows;
  return {
    tick: fight.turn,
    places: Math.max(PLACES, ...seats.map(({ place }) => (place ?? 0) + 1)),
    seats,
    attack: blow ? { by: blow.by, target: blow.target } : null,
  };
}
