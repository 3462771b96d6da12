import type { ArmorSheet, TechniqueSheet } from '../../../../generated/sheets/scion';
import { msg, t, translate, type Message } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import type { Ruleset } from '../../../ruleset';
import { signedAmount, type Amount } from '../../../sheet/amount';
import { ratedLine, type RatedTechnique } from '../../../sheet/dots';
import type { CharacterState } from '../../../sheet/state';
import { signed } from '../../../sheet/values';
import type { Section } from '../../../system';
import {
  describeAmount,
  describeArmorKeys,
  describeSharedKeys,
  describeWrittenCost,
} from '../../../techniques/describe';
import type { Use } from '../../../techniques/use';
import type { DamageKind, Scion } from '../game';
import { poolOf, type Arm } from './arms';
import { parryDv } from './defense';
import { KIND_WORDS } from './health';
import { dealsDamage, speedOf, useOf } from './powers';

const USES: Readonly<Record<Use, Message>> = {
  attack: msg('Attack'),
  boost: msg('Added to an attack'),
  defense: msg('Added to a defense'),
  support: msg('Miscellaneous action'),
  passive: msg('Passive'),
};

const KINDS: Readonly<Record<NonNullable<TechniqueSheet['kind']>, Message>> = {
  boon: msg('Boon'),
  knack: msg('Knack'),
  birthright: msg('Birthright'),
};

function line(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

function describeDamage(damage: Amount, type: DamageKind | undefined): string {
  const dice = signedAmount(damage);
  return t('damage {damage}', { damage: type ? `${dice} ${translate(KIND_WORDS[type])}` : dice });
}

export function describeArmor(armor: ArmorSheet, rules: Ruleset<Scion>): string {
  const { soak, 'mobility-penalty': mobility = 0, bulletproof } = armor;
  return line(
    t('Soak {bashing} bashing, {lethal} lethal', { bashing: soak?.bashing ?? 0, lethal: soak?.lethal ?? 0 }),
    mobility > 0 && t('mobility −{mobility}', { mobility }),
    bulletproof && t('bulletproof'),
    describeArmorKeys(rules, armor),
  );
}

function describeWorkings(rules: Ruleset<Scion>, technique: TechniqueSheet, state?: CharacterState<Scion>): string {
  const use = useOf(technique);
  const { roll, accuracy = 0, damage = 0, piercing, defense = 0, soak = 0 } = technique;
  const type = use === 'boost' ? technique.type : (technique.type ?? 'lethal');
  const wounds = use === 'boost' ? damage !== 0 || type !== undefined : dealsDamage(technique);
  return line(
    translate(USES[use]),
    describeWrittenCost(rules, technique),
    roll,
    accuracy !== 0 && t('Accuracy {accuracy}', { accuracy: signed(accuracy) }),
    wounds && describeDamage(typeof damage === 'number' ? damage : describeAmount(rules, damage, state), type),
    piercing && t('piercing'),
    defense > 0 && t('DV +{defense}', { defense }),
    soak > 0 && t('soak +{soak}', { soak }),
    describeSharedKeys(rules, technique, state),
    (use === 'attack' || use === 'support') && t('Speed {speed}', { speed: speedOf(technique) }),
  );
}

export function rateTechnique(
  rules: Ruleset<Scion>,
  technique: TechniqueSheet,
  state?: CharacterState<Scion>,
): RatedTechnique {
  const { kind, level = 0 } = technique;
  return { kind: kind ? translate(KINDS[kind]) : '', level, text: describeWorkings(rules, technique, state) };
}

export function describeTechnique(
  rules: Ruleset<Scion>,
  technique: TechniqueSheet,
  state?: CharacterState<Scion>,
): string {
  return ratedLine(rateTechnique(rules, technique, state));
}

/** The figures that one compares to choose a weapon. */
function describeArm(rules: Ruleset<Scion>, state: CharacterState<Scion>, { means }: Arm): string {
  return line(
    `${poolOf(rules, state, means)}d`,
    describeDamage(means.damage ?? 0, means.type),
    means.piercing && t('piercing'),
    t('Speed {speed}', { speed: means.speed }),
  );
}

export function describeEquipment(rules: Ruleset<Scion>, state: CharacterState<Scion>): Section[] {
  const { arms, parries } = prepared(rules, state).profile;
  const lines = arms
    .filter(({ power }) => !power)
    .map((arm) => {
      const parry = parries.find((known) => known.arm === arm);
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
