import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../../src/campaign/ranges';
import { ListedDice } from '../../../src/engine/dice/dice';
import { decide } from '../../../src/engine/fight/decide';
import { isPending, outcomeOf } from '../../../src/engine/fight/fight';
import { characterState } from '../../../src/engine/sheet/meters';
import { planAfterFight } from '../../../src/table/apply/after-fight';
import { editsOf } from '../../../src/table/apply/plan';
import { sameDice } from '../../../src/table/journal/table-dice';
import { readFight, writeFight } from '../../../src/table/saving/fight-file';
import { translate } from '../../../src/text/translate';
import { campaignOf } from '../../support/campaign';
import { stateOf } from '../../support/invariants';
import { playToEnd, told } from '../../support/journal';

// A released version saved each of these fights beside its sheets, with effects running and a technique that waits
// for its answer. If a test fails, mend the code: never the files.
const FOLDER = 'test/fixtures/in-play';

/** What each log has come to where its fight was saved. In all four, Ana's Rhume has ended and Boiteuse has begun. */
const LEFT = {
  'forum-d100': { Ana: { life: 19, 'item:Bandage': 1, 'item:Implant': 0 }, Orc: { life: 25 } },
  saga: { Ana: { life: 24 }, Orc: { life: 36 } },
  'saint-seiya': { Ana: { life: 326, cosmos: 188 }, Orc: { life: 414, cosmos: 174 } },
  scion: {
    Ana: { lethal: 5, 'legend-points': 5, willpower: 5 },
    Orc: { lethal: 4, 'legend-points': 2, willpower: 3 },
  },
};

const rollsIn = (events) => events.flatMap(({ type, roll }) => (type === 'roll' ? [roll] : []));
const resultOf = (events) => ({
  rolls: rollsIn(events).map(({ total, success }) => ({ total, success })),
  gauges: events.filter(({ type }) => type === 'gauge'),
});

describe.each(Object.keys(LEFT))('a %s fight that a release saved in mid-action', (system) => {
  const folder = `${FOLDER}/${system}`;
  const open = () => readFight(readFileSync(`${folder}/saved.fight.jsonl`));
  const names = readdirSync(folder).filter((name) => name.endsWith('.yaml'));
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(`${folder}/${name}`, 'utf8')]));

  /** Each character's state, read from the sheets once the fight is applied to them. */
  function applied(journal) {
    const plan = planAfterFight(campaignOf(files).campaign, journal);
    expect(plan.omissions).toEqual([]);
    const edited = [...editsOf(plan.changes)].map(([file, edits]) => [
      file.path.slice('/campaign/'.length),
      applyEdits(file.text, edits),
    ]);
    const { campaign, findings } = campaignOf({ ...files, ...Object.fromEntries(edited) });
    expect(findings()).toEqual([]);
    return (name) => characterState(campaign.rules(system), campaign.character(campaign.characterNamed(name)));
  }

  it('opens where it stopped, and has a whole sentence for each line of its log', () => {
    const { journal } = open();
    expect(isPending(journal.fight)).toBe(true);
    expect(journal.fight.fighters).toMatchObject(Object.values(LEFT[system]).map((gauges) => ({ gauges })));
    expect(told(journal).join('\n')).not.toMatch(/[{}]|undefined/);
  });

  it('gives the same rolls and gauges for each command, played again with the same faces', () => {
    const { journal } = open();
    for (const [step, { command, events }] of [...journal.entries, ...journal.undone].entries()) {
      journal.goTo(step);
      const again = decide(journal.fight, command, sameDice([rollsIn(events)], new ListedDice([])));
      expect(again.refusal?.message, JSON.stringify(command)).toBeUndefined();
      expect(resultOf(again.events), JSON.stringify(command)).toEqual(resultOf(events));
    }
  });

  it('plays on to its end from every step, is saved again, and undoes to its start', () => {
    const { journal: saved } = open();
    const steps = saved.entries.length;
    saved.goTo(0);
    for (let step = 0; step <= steps; step++) {
      const file = open();
      file.journal.goTo(step);
      playToEnd(file.journal);
      expect(outcomeOf(file.journal.fight), `from step ${step}`).toBeDefined();
      const { journal } = readFight(writeFight(file));
      expect(stateOf(journal.fight)).toStrictEqual(stateOf(file.journal.fight));
      journal.goTo(0);
      expect(stateOf(journal.fight)).toStrictEqual(stateOf(saved.fight));
    }
  });

  it('is applied to the sheets where it stopped', () => {
    const sheetOf = applied(open().journal);
    for (const [name, gauges] of Object.entries(LEFT[system])) expect(sheetOf(name).gauges).toMatchObject(gauges);
    const conditions = sheetOf('Ana').effects.map(({ name }) => translate(name));
    expect(conditions).toEqual(system === 'forum-d100' ? ['Boiteuse', 'Poison'] : ['Boiteuse']);
  });

  it('is applied to the sheets at its end', () => {
    const { journal } = open();
    playToEnd(journal);
    const sheetOf = applied(journal);
    for (const { name, gauges } of journal.fight.fighters) {
      const kept = Object.keys(LEFT[system][name]).map((key) => [key, gauges[key]]);
      expect(sheetOf(name).gauges).toMatchObject(Object.fromEntries(kept));
    }
  });
});
