import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../../src/campaign/ranges';
import { seededDice } from '../../../src/engine/dice/dice';
import { planAfterFight } from '../../../src/table/apply/after-fight';
import { isOnlyApplied } from '../../../src/table/apply/only-applied';
import { editsOf } from '../../../src/table/apply/plan';
import { planRest } from '../../../src/table/apply/rest';
import { planSpending } from '../../../src/table/apply/spending';
import { Journal } from '../../../src/table/journal/journal';
import { makeRolls } from '../../../src/table/rolls/prepared-roll';
import { campaignOf, sampleFiles } from '../../support/campaign';
import { means } from '../../support/journal';

const FILE = 'cast.character.yaml';
const hurt = (target, amount = 5) => ({ do: 'damage', target, amount });
const useBandage = (by) => ({ do: 'use', by, item: 'Bandage' });

/** A forum campaign whose sheets share one file, and an orc to fight. */
function campaignWith(text) {
  return campaignOf({ 'paravent.yaml': 'system: forum-d100', 'orc.character.yaml': 'name: Orc\nlife: 9', [FILE]: text })
    .campaign;
}

function fight(campaign, heroes, ...commands) {
  const entrant = (side) => (entry) => {
    const { character, ...rest } = typeof entry === 'string' ? { character: entry } : entry;
    return { side, character: campaign.character(campaign.characterNamed(character)), ...rest };
  };
  const rules = campaign.rules(campaign.sheets('character')[0].system);
  const journal = Journal.start('', rules, [...heroes.map(entrant('Heroes')), entrant('Foes')('Orc')]);
  for (const command of commands) journal.play(command, means());
  return journal;
}

const textAfter = (plan) => [...editsOf(plan.changes)].map(([file, edits]) => applyEdits(file.text, edits)).join('');
const reasonsIn = (plan) => plan.omissions.map(({ reason }) => reason).join('\n');

/** The plan after a fight that began on `before`, when the file has since become `now`. */
function planned(before, heroes, commands, now = before) {
  return planAfterFight(campaignWith(now), fight(campaignWith(before), heroes, ...commands));
}

describe('applying a fight to the sheets', () => {
  it('shows what it will change, and writes gauges, used items and lasting conditions', () => {
    const before = 'name: Ana\nlife: 20\nitems:\n  - { name: Bandage, count: 2, heals: 3 }\n';
    const brief = { do: 'effect', target: 'Ana', name: 'Sonnée', value: -10 };
    const lasting = { do: 'effect', target: 'Ana', name: 'Boiteuse', value: -10, lasting: true };
    const plan = planned(
      before,
      ['Ana'],
      [hurt('Ana'), useBandage('Ana'), brief, lasting, { do: 'poison', target: 'Ana' }],
    );
    expect(plan.changes.flatMap(({ writes }) => writes.map(({ summary }) => summary))).toEqual([
      'Life 20 → 18',
      'Bandage 2 → 1',
      '+ Boiteuse, + Poison',
    ]);
    expect(textAfter(plan)).toBe(
      'name: Ana\nlife: { max: 20, current: 18 }\nitems:\n  - { name: Bandage, count: 1, heals: 3 }\n' +
        'conditions: [{ name: Boiteuse, value: -10 }, Poison]\n',
    );
  });

  it('keeps comments, alignment, quotes and line ends', () => {
    const before = `# Héroïne\r\nname:   'Ana'\r\nlife:\r\n  max:     20   # solide\r\n  current: "17" # hier\r\ndodge:  40 %`;
    expect(textAfter(planned(before, ['Ana'], [hurt('Ana')]))).toBe(before.replace('17', '12'));
  });

  it('ends and adds conditions one by one, and keeps one that was written meanwhile', () => {
    const before = 'name: Ana\nlife: 20\nconditions:\n  - Fièvre\n  - Maudite # à vie\n  - Rhume\n';
    const ends = ['Fièvre', 'Rhume'].map((name) => ({ do: 'end-effect', target: 'Ana', name }));
    const plan = planned(before, ['Ana'], [...ends, { do: 'poison', target: 'Ana' }], `${before}  - Amoureuse\n`);
    expect(textAfter(plan)).toBe('name: Ana\nlife: 20\nconditions:\n  - Maudite # à vie\n  - Amoureuse\n  - Poison\n');
  });

  it('has nothing to write a second time, and takes back what an undo took back', () => {
    const before = 'name: Ana\nlife: { max: 20, current: 19 }\nitems: [{ name: Bandage, count: 1, heals: 1 }]\n';
    const journal = fight(campaignWith(before), ['Ana'], hurt('Ana'), useBandage('Ana'), {
      do: 'poison',
      target: 'Ana',
    });
    const applied = campaignWith(textAfter(planAfterFight(campaignWith(before), journal)));
    expect(planAfterFight(applied, journal).changes).toEqual([]);
    journal.goTo(0);
    expect(textAfter(planAfterFight(applied, journal))).toBe(before);
  });

  it('is no change for the fight to take in, unlike any other edit of the sheet', () => {
    const before = 'name: Ana\nlife: 20\nitems: [{ name: Bandage, count: 2, heals: 3 }]\n';
    const journal = fight(campaignWith(before), ['Ana'], hurt('Ana'), useBandage('Ana'), {
      do: 'poison',
      target: 'Ana',
    });
    const applied = textAfter(planAfterFight(campaignWith(before), journal));
    const edits = [
      ['', ''],
      ['max: 20', 'max: 21'],
      ['current: 18', 'current: 4'],
      ['heals: 3', 'heals: 4'],
      ['Ana', 'Ana\ndodge: 5'],
    ];
    const results = edits.map(([from, to]) => {
      const campaign = campaignWith(applied.replace(from, to));
      return isOnlyApplied(
        journal.fight.rules,
        journal.fight.fighters[0],
        campaign.character(campaign.characterNamed('Ana')),
      );
    });
    // Taking changes in leaves a gauge that the fight has moved, so another current value is nothing to offer.
    expect(results).toEqual([true, false, true, false, false]);
  });

  it('follows a sheet that was renamed and edited, and leaves what the fight did not touch', () => {
    const before = 'name: Ana\nlife: 20\nitems: [{ name: Bandage, count: 2, heals: 3 }]\n';
    const now = before.replace('Ana', 'Anaïs').replace('count: 2', 'count: 6');
    expect(textAfter(planned(before, ['Ana'], [hurt('Ana')], now))).toBe(now.replace('20', '{ max: 20, current: 15 }'));
  });

  it('says so when a sheet is broken, and still writes the others', () => {
    const plan = planned('name: Ana\nlife: 20', ['Ana'], [hurt('Ana'), hurt('Orc', 1)], 'name: Ana\nlife: beaucoup');
    expect([plan.changes.map(({ name }) => name), reasonsIn(plan)]).toEqual([
      ['Orc'],
      'The sheet of Ana is missing or has errors.',
    ]);
  });
});

describe('applying never changes another character', () => {
  const guard = 'name: Garde\nlife: 20\nitems: [{ name: Bandage, count: 2, heals: 1 }]\n';
  const family = `${guard}---\nname: Chef\nextends: Garde\n`;

  it('through numbered copies', () => {
    const plan = planned(
      guard,
      [{ character: 'Garde', count: 2 }],
      [hurt('Garde 1'), { do: 'remove', target: 'Garde 2' }],
    );
    expect([plan.changes, reasonsIn(plan)]).toEqual([
      [],
      'Copies share the sheet of Garde, which they leave as it is.',
    ]);
  });

  it('unasked, through a fighter who took the place of the first', () => {
    const campaign = campaignWith(guard);
    const journal = fight(campaign, ['Garde'], { do: 'remove', target: 'Garde' });
    journal.play(
      { do: 'add', character: 'Garde', side: 'Heroes' },
      { ...means(), source: campaign.characterSource('forum-d100') },
    );
    journal.play(hurt('Garde 2'), means());
    const { changes, omissions } = planAfterFight(campaign, journal);
    expect([changes.map(({ doubt }) => doubt), omissions]).toEqual([['It joined after the first Garde had left.'], []]);
  });

  it('through a fighter who borrows a sheet under another name', () => {
    const double = { character: 'Garde', name: 'Reflet' };
    expect(planned(guard, ['Garde', double], [hurt('Reflet')]).changes).toEqual([]);
    expect(planned(guard, [double], [hurt('Reflet')]).changes[0].doubt).toContain('another name');
  });

  const twins = '- name: Ana\n  life: &vie { max: 20, current: 20 }\n- name: Eva\n  life: *vie\n';

  it('through an alias, which gets a value of its own', () => {
    expect(textAfter(planned(twins, ['Eva'], [hurt('Eva')]))).toBe(twins.replace('*vie', '{ max: 20, current: 15 }'));
  });

  it('through an anchor that another uses', () => {
    const plan = planned(twins, ['Ana'], [hurt('Ana')]);
    expect([plan.changes, reasonsIn(plan)]).toEqual([[], expect.stringContaining('YAML anchor')]);
  });

  it('through the sheet that a variant extends', () => {
    expect(textAfter(planned(family, ['Chef'], [hurt('Chef'), useBandage('Chef')]))).toBe(
      `${family}life: { current: 16 }\nitems: [{ name: Bandage, count: 1, heals: 1 }]\n`,
    );
  });

  it('through the items that a variant inherits', () => {
    const plan = planned(family, ['Garde'], [hurt('Garde'), useBandage('Garde')]);
    expect(reasonsIn(plan)).toContain('Chef has the same items');
    const after = campaignWith(textAfter(plan));
    const sheetOf = (name) => after.character(after.characterNamed(name)).sheet;
    expect(sheetOf('Garde').life).toEqual({ max: 20, current: 16 });
    expect([sheetOf('Chef').life.current, sheetOf('Chef').items[0].count]).toEqual([undefined, 2]);
  });
});

describe('a full rest', () => {
  const rested = (campaign) => planRest(campaign, campaign.sheets('character'));

  it('fills gauges and clears conditions, but brings no item back', () => {
    const items = 'items: [{ name: Bandage, count: 0, heals: 1 }]\n';
    const plan = rested(
      campaignWith(`name: Ana\nlife: { max: 20, current: 3 } # aïe\nconditions: [Poison, Rhume]\n${items}`),
    );
    expect(textAfter(plan)).toBe(`name: Ana\nlife: { max: 20, current: 20 } # aïe\n${items}`);
  });

  it('clears the wounds that a Scion fight wrote', () => {
    const files = { ...sampleFiles('scion'), 'orc.character.yaml': 'system: scion\nname: Orc\nextends: Maëlle' };
    const { campaign } = campaignOf(files);
    const journal = fight(campaign, ['Maëlle'], { do: 'damage', target: 'Maëlle', amount: 2, type: 'lethal' });
    const wounded = textAfter(planAfterFight(campaign, journal));
    expect(wounded).toContain('lethal: 2');
    const plan = rested(campaignOf({ ...files, 'maelle.character.yaml': wounded }).campaign);
    expect(textAfter(plan)).toBe(wounded.replace('lethal: 2', 'lethal: 0'));
  });
});

it('takes what several rolls spent from the sheet, even after it was renamed', () => {
  const { campaign } = campaignOf(sampleFiles('saint-seiya'));
  const sheet = campaign.characterNamed('Aethys');
  const by = { rules: campaign.rules('saint-seiya'), character: campaign.character(sheet) };
  const rolls = [10, 18].map((cosmos) => ({
    rolls: makeRolls([{ by, roll: { expression: 'Vigueur', boosts: { cosmos } } }], undefined, seededDice(1)),
  }));
  const files = sampleFiles('saint-seiya');
  const renamed = campaignOf({
    ...files,
    'aethys.character.yaml': sheet.file.text.replace('name: Aethys', 'name: Ikki'),
  });
  expect(planSpending(renamed.campaign, rolls).changes[0].writes.map(({ summary }) => summary)).toEqual([
    'Cosmos 228 → 200',
  ]);
});
