import { msg, t, translate } from '../../../../text/translate';
import type { Actor } from '../../../fight/command';
import { opponents, targets } from '../../../fight/fight';
import { strike } from '../fight/blow';
import { command, param, type Saga } from '../game';
import { BARE_HANDS, rangedDifficulty, weaponOf, weaponsOf } from '../sheet/weapons';
import { actionRefusal, anAction } from './actions';
import { adjustments, weaponParam } from './params';
import { canSwitch } from './survival';

function strokes({ fight, by }: Actor<Saga>): { label: string; preset: Record<string, string> }[] {
  const inHand = weaponOf(fight.rules, by.character, by.status.weapon);
  const others = weaponsOf(fight.rules, by.character).filter(
    (weapon) => weapon !== inHand && weapon.key !== BARE_HANDS,
  );
  return [
    ...[inHand, ...others].map(({ key, name }) => ({ label: translate(name), preset: { weapon: key } })),
    ...by.character.techniques.map(({ name }) => ({ label: name, preset: { weapon: inHand.key, technique: name } })),
  ];
}

/** The panel asks for it with a ranged weapon. A script may also give it in melee, in place of the defense score. */
const difficulty = {
  field: param.number({
    label: msg('Difficulty'),
    initial: ({ fight, by }) => rangedDifficulty(fight.rules, by),
    shown: ({ fight, by, given }) => weaponOf(fight.rules, by.character, given?.weapon).ranged,
  }).field,
  read: param.optionalNumber({ label: msg('Difficulty') }).read,
};

export const attack = command({
  ...anAction,
  label: msg('Attack'),
  help: msg("Rolls the weapon's skill against the defense score. A hit rolls damage against soak."),
  refusal: (actor) =>
    actionRefusal(actor) ??
    (actor.by.status.survival
      ? t('{name} is in Mode Survie, which allows no offensive action.', { name: actor.by.name })
      : undefined),
  variants: strokes,
  params: {
    target: param.fighter({
      label: msg('Target'),
      among: ({ fight, by }) => targets(fight, by),
      initial: ({ fight, by }) => opponents(fight, by)[0]?.name,
    }),
    weapon: weaponParam,
    technique: param.optionalChoice({
      label: msg('Maneuver'),
      refersTo: 'technique',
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
