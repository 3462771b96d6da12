import { spell, t, word } from '../../../text/translate';
import type { Actor } from '../../fight/command';
import { fighterAt, opponents, standing, targets, type Fight, type Fighter } from '../../fight/fight';
import type { Referee } from '../../fight/referee';
import { signed } from '../../sheet/values';
import { actionRefusal, adjustments, anAction } from './actions';
import { rangedDifficulty, strike, survivalBonus } from './blow';
import { command, param, type Saga, type Slot } from './game';
import { isDue, penaltyFor } from './segments';
import { prompt, weaponParam } from './turn';
import { BARE_HANDS, weaponOf, weaponsOf } from './weapons';

function strokes({ fight, by }: Actor<Saga>): { label: string; preset: Record<string, string> }[] {
  const inHand = weaponOf(fight.rules, by.character, by.status.weapon);
  const others = weaponsOf(fight.rules, by.character).filter(
    (weapon) => weapon !== inHand && weapon.key !== BARE_HANDS,
  );
  return [
    ...[inHand, ...others].map(({ key, name }) => ({ label: spell(name), preset: { weapon: key } })),
    ...by.character.techniques.map(({ name }) => ({ label: name, preset: { weapon: inHand.key, technique: name } })),
  ];
}

/** The panel asks for it with a ranged weapon. A script may also give it in melee, in place of the defense score. */
const difficulty = {
  field: param.number({
    label: word('Difficulty'),
    initial: ({ fight, by }) => rangedDifficulty(fight.rules, by),
    shown: ({ fight, by, given }) => weaponOf(fight.rules, by.character, given?.weapon).ranged,
  }).field,
  read: param.optionalNumber({ label: word('Difficulty') }).read,
};

function canSwitch({ board }: Fight<Saga>, { status }: Fighter<Saga>): boolean {
  if (board.segment === null || status.survival) return false;
  return board.segment > 0 || status.declared > 0;
}

export const attack = command({
  ...anAction,
  label: word('Attack'),
  help: word("Rolls the weapon's skill against the defense score. A hit rolls damage against soak."),
  refusal: (actor) =>
    actionRefusal(actor) ??
    (actor.by.status.survival
      ? t('{name} is in Mode Survie, which allows no offensive action.', { name: actor.by.name })
      : undefined),
  variants: strokes,
  params: {
    target: param.fighter({
      label: word('Target'),
      among: ({ fight, by }) => targets(fight, by),
      initial: ({ fight, by }) => opponents(fight, by)[0]?.name,
    }),
    weapon: weaponParam,
    technique: param.optionalChoice({
      label: word('Maneuver'),
      advanced: true,
      options: ({ by }) => by.character.techniques.map((item) => ({ value: item.name, item })),
    }),
    difficulty,
    ...adjustments,
  },
  play(referee, by, { target, weapon, technique, difficulty, modifier, pool }) {
    const { fight, rules } = referee;
    if (by.status.weapon !== weapon.key) referee.setStatus(by, { weapon: weapon.key });
    const details = { weapon: weapon.name, ...(technique && { technique: technique.name }) };
    referee.tell(technique ? 'maneuvers' : 'attacks', { by, target, details });

    const against = difficulty ?? (weapon.ranged ? rangedDifficulty(rules, by) : null);
    const made = { by: by.id, target: target.id, weapon, technique, modifier, pool, difficulty: against };
    const waits = against === null && rules.get('survival-timing') === 'when-attacked' && canSwitch(fight, target);
    if (waits) referee.setBoard({ attack: made });
    else strike(referee, made);
  },
});

function answer(referee: Referee<Saga>, by: Fighter<Saga>): void {
  const waiting = referee.fight.board.attack;
  if (waiting?.target !== by.id) return;
  referee.setBoard({ attack: null });
  strike(referee, waiting);
}

function attacked(fight: Fight<Saga>): Fighter<Saga>[] {
  return fight.board.attack ? [fighterAt(fight, fight.board.attack.target)] : [];
}

export const stand = command({
  label: word('Stand firm'),
  help: word('Meets the attack with the defense score, and keeps the declared actions.'),
  who: attacked,
  params: {},
  play: answer,
});

/** One non-offensive action in each remaining segment takes the place of the remaining declared ones. */
function survivalSlots({ rules, board }: Fight<Saga>, { status }: Fighter<Saga>): Slot[] {
  const mode = rules.get('survival-mode');
  return status.slots.map((slot, index) => {
    if (index + 1 < (board.segment ?? 0) || slot === 'done' || slot === 'lost') return slot;
    if (mode === 'each-segment') return 'survival';
    return mode === 'declared-segments' && isDue(slot) ? 'survival' : 'idle';
  });
}

function switchRefusal({ fight, by }: Actor<Saga>): string | undefined {
  const { name } = by;
  const waiting = fight.board.attack;
  if (by.status.survival && fight.board.segment !== null) return t('{name} is already in Mode Survie.', { name });
  if (canSwitch(fight, by) && (!waiting || waiting.target === by.id)) return undefined;
  return t('{name} cannot switch to Mode Survie now. {prompt}', { name, prompt: prompt(fight) });
}

export const survival = command({
  label: word('Mode Survie'),
  help: word('Gives up the remaining declared actions for non-offensive ones, and raises the defense score.'),
  who: standing,
  relevant: (actor) => switchRefusal(actor) === undefined,
  refusal: switchRefusal,
  params: {},
  play(referee, by) {
    const { fight, rules } = referee;
    const slots = survivalSlots(fight, by);
    const actions = slots.filter((slot) => slot !== 'idle').length;
    const penalty = rules.get('survival-penalty') === 'recounted' ? penaltyFor(actions) : by.status.penalty;
    referee.setStatus(by, { survival: true, slots, penalty });
    referee.tell('survival', {
      by,
      details: { bonus: signed(survivalBonus(rules, by)) },
      rules: ['survival-mode', 'survival-bonus', 'survival-penalty'],
    });
    answer(referee, by);
  },
});
