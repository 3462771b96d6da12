import type { ArmorSheet, TechniqueSheet } from '../../../../generated/sheets/scion';
import { msg, t, translate, type Message } from '../../../../text/translate';
import type { Ruleset } from '../../../ruleset';
import type { CharacterState } from '../../../sheet/state';
import { signed } from '../../../sheet/values';
import type { Section } from '../../../system';
import type { DamageKind, Scion } from '../game';
import { armsOf, poolOf, speedOf, useOf, type Arm, type Use } from './arms';
import { parriesOf, parryDv } from './defense';
import { KIND_WORDS } from './health';

const USES: Readonly<Record<Use, Message>> = {
  attack: msg('Attack'),
  boost: msg('Added to an attack'),
  defense: msg('Added to a defense'),
  action: msg('Miscellaneous action'),
};

const KINDS: Readonly<Record<NonNullable<TechniqueSheet['kind']>, Message>> = {
  boon: msg('Boon'),
  knack: msg('Knack'),
  birthright: msg('Birthright'),
};

/** `Boon ●●`. Empty for a power that gives neither its kind nor its level. */
export function describeKind({ kind, level = 0 }: TechniqueSheet): string {
  return `${kind ? translate(KINDS[kind]) : ''} ${'●'.repeat(level)}`.trim();
}

function line(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

function describeDamage(damage: number, type: DamageKind | undefined): string {
  return t('damage {damage}', { damage: type ? `${signed(damage)} ${translate(KIND_WORDS[type])}` : signed(damage) });
}

export function describeArmor({ soak, 'mobility-penalty': mobility = 0, bulletproof }: ArmorSheet): string {
  return line(
    t('Soak {bashing} bashing, {lethal} lethal', { bashing: soak?.bashing ?? 0, lethal: soak?.lethal ?? 0 }),
    mobility > 0 && t('mobility −{mobility}', { mobility }),
    bulletproof && t('bulletproof'),
  );
}

/** Empty for a power that costs nothing. */
export function describeCost({ cost: { legend = 0, willpower = 0 } = {} }: TechniqueSheet): string {
  return line(
    legend > 0 && t('{legend} Legend', { legend }),
    willpower > 0 && t('{willpower} Willpower', { willpower }),
  );
}

export function describeTechnique(_rules: Ruleset<Scion>, technique: TechniqueSheet): string {
  const use = useOf(technique);
  const { roll, accuracy = 0, damage = 0, type = use === 'attack' ? 'lethal' : undefined } = technique;
  const { piercing, defense = 0, soak = 0 } = technique;
  return line(
    describeKind(technique),
    translate(USES[use]),
    describeCost(technique),
    roll,
    accuracy !== 0 && t('Accuracy {accuracy}', { accuracy: signed(accuracy) }),
    (damage !== 0 || type !== undefined) && describeDamage(damage, type),
    piercing && t('piercing'),
    defense > 0 && t('DV +{defense}', { defense }),
    soak > 0 && t('soak +{soak}', { soak }),
    (use === 'attack' || use === 'action') && t('Speed {speed}', { speed: speedOf(technique) }),
  );
}

/** The figures that one compares to choose an attack. */
function describeArm(rules: Ruleset<Scion>, state: CharacterState<Scion>, { means, power }: Arm): string {
  return line(
    `${poolOf(rules, state, means)}d`,
    describeDamage(means.damage, means.type),
    means.piercing && t('piercing'),
    t('Speed {speed}', { speed: means.speed }),
    power !== null && describeCost(power),
  );
}

export function describeEquipment(rules: Ruleset<Scion>, state: CharacterState<Scion>): Section[] {
  const lines = armsOf(rules, state.character)
    .filter(({ power }) => !power)
    .map((arm) => {
      const parry = parriesOf(rules, state.character).find((known) => known.arm === arm);
      const text = line(
        describeArm(rules, state, arm),
        arm.means.kind === 'firearm' && t('firearm'),
        parry && t('Parry DV {dv}', { dv: parryDv(rules, state, parry).value }),
        arm.means.kind === 'unarmed' && rules.isDefault('unarmed') && t("Paravent's default"),
      );
      return { name: translate(arm.means.name), text };
    });
  return [{ title: t('Weapons'), lines }];
}
