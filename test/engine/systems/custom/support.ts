import { expect } from 'vitest';
import { describeBreakdown, describeResult } from '../../../../src/engine/dice/breakdown';
import { ListedDice } from '../../../../src/engine/dice/dice';
import { rollCheck } from '../../../../src/engine/dice/roll';
import { characterState } from '../../../../src/engine/sheet/meters';
import { meantRoll } from '../../../../src/engine/sheet/named-roll';
import { planSheetRoll } from '../../../../src/engine/sheet/sheet-roll';
import { campaignOf } from '../../../support/campaign';
import { filesIn } from '../../../support/games';
import { seat } from '../../../support/table';

/** One of the three campaigns that the contract names. */
export const wanted = (id) => filesIn(`test/fixtures/wanted/games/${id}`);

/** A campaign that must have no error, with what rolls and fights from it. */
export function playing(files) {
  const { campaign, findings } = campaignOf(files);
  expect(findings().flatMap(({ severity, message }) => (severity === 'error' ? message : []))).toEqual([]);
  const rules = campaign.rules(campaign.settings.system);
  const { named } = campaign.characterSource(rules.system.id);
  const stateOf = (name, armored = true) => characterState(rules, named(name), armored);
  const check = (name, text, more = {}) =>
    planSheetRoll(rules, stateOf(name), { ...meantRoll(rules, named(name), text), ...more }).check;
  const roll = (name, text, faces, more = {}) => rollCheck(check(name, text, more), new ListedDice(faces));
  return {
    rules,
    named,
    stateOf,
    check,
    roll,
    told: (...asked) => [describeResult(roll(...asked)), describeBreakdown(roll(...asked))],
    /** Each is a name, or an entrant with a name as its `character`. */
    fight(heroes, foes) {
      const side = (list) =>
        list.map((one) => (typeof one === 'string' ? named(one) : { ...one, character: named(one.character) }));
      return seat(rules.system, { Heroes: side(heroes), Foes: side(foes) }, rules.houseRules);
    },
  };
}

/** A campaign on the game `g`, whose file holds `rules`. */
export function gameOf(rules, characters, more = {}) {
  return playing({
    'paravent.yaml': 'system: g',
    'g.game.yaml': `id: g\n${rules}`,
    'a.character.yaml': characters,
    ...more,
  });
}

export const lifeOf = (table, name) => table.gauges(name).life;
export const effectsOf = (table, name) => table.fighter(name).effects.map((effect) => effect.name);
