import { msg } from '../../../../text/translate';
import { useUp } from '../../../effects/lifetime';
import { activeFighters, present, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { initiativeRoller } from '../../../fight/shared-initiative';
import { LIMITS } from '../../../limits';
import { planFightRoll } from '../fight/plans';
import { fieldRoller } from '../fight/strike';
import { rank, unranked } from '../fight/turn';
import { rulebookOf } from '../file/rulebook';
import { command, param, tableCommand, tableParam, type Custom } from '../game';
import { bearerOf, Scene } from '../sheet/scene';

function rankAll(
  referee: Referee<Custom>,
  fighters: readonly Fighter<Custom>[],
  roll: (by: Fighter<Custom>) => number,
): void {
  const rolled = initiativeRoller(referee, roll);
  for (const fighter of fighters)
    if (fighter.status.initiative !== null) referee.setStatus(fighter, { initiative: null });
  for (const fighter of fighters) rank(referee, fighter, rolled(fighter));
}

/** For a game that has a formula. */
export const initiative = tableCommand({
  label: msg('Roll initiative'),
  help: msg('Once for each fighter. The highest acts first, and a tie keeps the order of the table.'),
  when: (fight) => unranked(fight).length > 0,
  params: {},
  play(referee) {
    const { fight, rules } = referee;
    const roll = rulebookOf(rules).initiative;
    if (!roll) return;
    rankAll(referee, unranked(fight), (by) => {
      const scene = new Scene({ own: bearerOf(rules, by), rollField: fieldRoller(referee, by) });
      const check = planFightRoll(roll, scene, 'initiative');
      const { total } = referee.rollCheck(by, msg('Initiative'), { ...check, reading: 'sum' });
      useUp(referee, by, check.terms);
      return total;
    });
  },
});

/** For a game that has none, where play starts in the order of the encounter. */
export const freeInitiative = tableCommand({
  tier: 'more',
  label: msg('Roll initiative'),
  help: msg('Makes the roll that you give for each fighter, such as 1d20 + Agility. The highest acts first.'),
  when: ({ board }) => board.blows.length === 0,
  params: { roll: tableParam.optionalText({ label: msg('Roll'), refersTo: 'roll' }) },
  play(referee, { roll }) {
    if (roll === null) return;
    const request = { expression: referee.rules.parse(roll), purpose: 'initiative' } as const;
    rankAll(referee, activeFighters(referee.fight), (by) => referee.roll(by, msg('Initiative'), request).total);
  },
});

export const setInitiative = command({
  tier: 'gm',
  subject: 'target',
  label: msg('Set the initiative'),
  help: msg('Gives a fighter its initiative, and the place in the order that goes with it.'),
  who: present,
  params: {
    value: param.number({
      label: msg('Initiative'),
      min: -LIMITS.number,
      initial: ({ by }) => by.status.initiative ?? 0,
    }),
  },
  play(referee, target, { value }) {
    referee.tell('initiative-set', { target, details: { value } });
    rank(referee, target, value);
  },
});
