import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { allFields } from '../../src/campaign/fields';
import { applyEdits } from '../../src/campaign/ranges';
import { fieldsOf } from '../../src/campaign/sheet';
import { seededDice } from '../../src/engine/dice/dice';
import { decide, offers, startFight } from '../../src/engine/fight/decide';
import { present } from '../../src/engine/fight/fight';
import { anyOf } from '../../src/engine/fight/random-command';
import { playScript } from '../../src/engine/fight/script';
import { Refusal } from '../../src/engine/refusal';
import { ruleVocabulary } from '../../src/engine/sheet/known-traits';
import { systemWithId } from '../../src/engine/systems';
import { LanguageService } from '../../src/language/service';
import { campaignOf } from '../support/campaign';
import { exampleFiles } from '../support/crowds';
import { anyCommand } from '../support/invariants';

/**
 * What each game adds to its example, so that names collide. Everyone who fights has the skill `Flair`, which a house
 * rule reads. Sosie has a weapon and a named roll that are called like the technique of Rival.
 */
const GAMES = {
  'saint-seiya': {
    base: 'Morvax',
    rule: 'initiative: 1d10 + Flair',
    weapon: '{ name: Lance, damage: 10 }',
    technique: 'use: attack\ncost: 5\nroll: Psychisme + Ruse\ndamage: 5\neffect: { value: -2, to: Ruse, turns: 5 }',
  },
  scion: {
    base: 'Idriss',
    rule: 'damage-dice: weapon + strength + successes - dv + Flair',
    weapon: '{ name: Lance, skill: Ruse, damage: 1, speed: 4 }',
    technique: 'use: attack\nroll: Perception + Ruse\ndamage: 2',
  },
  saga: {
    base: 'Ilan',
    rule: 'unarmed-skill: Flair',
    weapon: '{ name: Lance, skill: Ruse, damage: 1 }',
    technique: 'effect: { value: -2, to: Ruse, turns: 5 }',
  },
  'forum-d100': {
    base: 'Lysandre',
    rule: 'minimum-damage: Flair',
    weapon: '{ name: Lance, skill: Ruse, damage: 1 }',
    technique: 'skill: Ruse\nbonus: 80\neffect: { penalty: 2, to: Ruse, rolls: 9 }',
  },
};

/** The same in every game: a condition, a counter and the skills, in each place that can name them. */
const CONDITIONS =
  'conditions:\n  - { name: Transi, traits: { Ruse: -1 }, each-turn: { Fougue: -1 }, when: Fougue + Flair > 3, turns: 4 }\n';
const ARMOR = 'name: Cuirasse\nlife: 30\nmodifiers: [{ name: Poids, traits: { Flair: -1 }, when: Ruse > 1 }]\n';
const POSSESSIONS = `armor: { name: Cuirasse, life: 20 }
counters: { Fougue: 4 }
items: [{ name: Philtre, count: 9, heals: Ruse + max-Fougue, effect: Transi }]
`;

const FREE_NAMES = ['Zéphyrin', "L'Ombre d'or", 'Été indien'];
// prettier-ignore
const TRICKY_NAMES = [
  'Lance', 'Reflet', 'Rival 2', 'Sosie x3', 'Rival x2', 'Flair', 'Ruse', 'Guetter', 'Ruse - Flair', 'Ruse fine', 'attack',
  'unarmed', 'life', 'aucune', 'none', 'Poison', 'Vigueur', 'Agilité', 'Melee (Ruse)', 'margin', 'min', 'vs', '2d6', '1', 'null',
  'Rival: Ruse', 'a, b', '#1', '"x"', 'x-ray', 'Lance (2)', 'Transi', 'Fougue', 'max-Fougue', 'armor', 'and', '<<', 'N'.repeat(201),
];

/** A step about something that a rename may touch, which random offers seldom give. */
function namingStep(fight, dice) {
  const { name: by, character, effects } = anyOf(present(fight), dice);
  const [ending] = offers(fight, { tiers: ['gm'] }).filter(
    ({ command }) => command.do === 'end-effect' && command.target === by,
  );
  if (effects.length > 0 && ending?.fields[0].type === 'choice')
    return { ...ending.command, name: ending.fields[0].value };
  const words = [...Object.keys({ ...character.sheet.skills, ...character.sheet.rolls }), 'Lance', 'Ruse + Flair'];
  const word = anyOf(words, dice);
  return anyOf(
    [
      { do: 'check', by, roll: word },
      { do: 'effect', target: by, name: 'Élan', value: 1, to: word },
      { do: 'effect', target: by, name: 'Transi', traits: { Flair: 1 }, when: 'Fougue > Ruse' },
      { do: 'set-gauge', target: by, gauge: 'Fougue', value: 2 },
    ],
    dice,
  );
}

/** A random fight as a script, with its dice. Some steps leave out who acts, where the fight understands it. */
function randomScript({ rules, entrants, source }, seed) {
  const dice = seededDice(seed);
  let { fight } = startFight(rules, entrants) as { fight };
  const script = [];
  for (let tried = 0; tried < 90 && fight.order.length < 8; tried++) {
    const { by, ...command } = tried % 4 === 3 ? namingStep(fight, dice) : anyCommand(fight, source, dice);
    const faces = [];
    const recording = { roll: (count, sides) => dice.roll(count, sides).map((face) => (faces.push(face), face)) };
    const step = { ...command, ...(by && tried % 3 > 0 && { by }) };
    const decision = step.do === 'remove' ? undefined : decide(fight, step, recording, { source });
    if (!decision || decision.refusal) continue;
    fight = (decision as { fight }).fight;
    script.push({
      ...Object.fromEntries(Object.entries(step).filter(([, value]) => value !== null && value !== '')),
      dice: faces,
    });
  }
  return script;
}

function collidingCampaign(id, seed) {
  const { base, rule, weapon, technique } = GAMES[id];
  // The temple needs the example's own settings.
  const example = Object.fromEntries(Object.entries(exampleFiles(id)).filter(([path]) => !path.startsWith('temple/')));
  const files = {
    ...example,
    'paravent.yaml': `system: ${id}\nhouse-rules:\n  ${id}:\n    ${rule}\n${CONDITIONS}`,
    'lance.armor.yaml': ARMOR,
    'lance.technique.yaml': `name: Lance\n${technique}\n`,
    'sosie.character.yaml': `name: Sosie\nextends: ${base}\nskills: { Flair: 2, Ruse: 3 }\nweapons: [${weapon}]\ntechniques: []\n${POSSESSIONS}rolls: { Lance: Ruse + 1, Ruse fine: Flair + 2, Guetter: Flair }\n`,
    'rival.character.yaml': `name: Rival\nextends: ${base}\nskills: { Flair: 4, Ruse: 5 }\nweapons: []\ntechniques: [Lance]\n${POSSESSIONS}`,
    'rixe.md': '`roll: Sosie: Lance` `roll: Sosie: Ruse fine` `roll: Sosie: Ruse + Flair` `roll: Rival: Ruse`\n',
    'rixe.encounter.yaml': `name: Rixe\nsides:\n  A: [Sosie, { character: Sosie, name: Reflet }]\n  B: [Rival x2]\n`,
  };
  const { campaign, sheet, findings } = campaignOf(files);
  expect(findings().filter(({ severity }) => severity === 'error')).toEqual([]);
  const script = randomScript(campaign.encounter(sheet('Rixe')), seed);
  return { ...files, 'rixe.encounter.yaml': files['rixe.encounter.yaml'] + stringify({ script }) };
}

/** All that a rename must keep, with no name in it. */
function behavior({ library, campaign, findings }) {
  const service = new LanguageService(library);
  const scripts = campaign.sheets('encounter').map((sheet) => {
    const { rules, entrants, steps, source } = campaign.encounter(sheet) ?? {};
    if (!rules) return 'broken';
    const start = startFight(rules, entrants) as { fight };
    const played = playScript(
      start.fight,
      steps.map(({ command }) => command),
      source,
    );
    return {
      refused: played.refused?.index,
      rolls: played.steps.flatMap(({ events }) =>
        events.flatMap((event) => (event.type === 'roll' ? [[event.by, event.roll.total, event.roll.success]] : [])),
      ),
      fighters: played.fight.fighters.map(({ gauges, effects, out }) => [
        Object.values(gauges),
        effects.map(({ id }) => id),
        out,
      ]),
    };
  });
  const rolls = library
    .files()
    .flatMap((file) =>
      file.rolls.map(
        ({ range }) => service.hover(service.campaignFile(file.path), range.start)?.markdown.match(/Average: \S+/)?.[0],
      ),
    );
  return { findings: findings().map(({ file, code }) => `${file} ${code}`), scripts, rolls };
}

/** Where each condition, and each sheet's name, attribute, skill and counter is declared. */
function declarations(campaign) {
  const { path, text } = campaign.settingsFile;
  const inSheets = campaign.sheets().flatMap((sheet) => {
    const traits = allFields(fieldsOf(sheet)).filter(
      ({ path }) => path.length === 2 && ['attributes', 'skills', 'counters'].includes(String(path[0])),
    );
    return [
      { name: sheet.name, start: sheet.nameRange.start },
      ...traits.map(({ path, key }) => ({ name: path[1], start: key.start })),
    ].map((place) => ({ ...place, path: sheet.file.path }));
  });
  return [{ name: 'Transi', path, start: text.indexOf('Transi') }, ...inSheets];
}

describe.each(Object.keys(GAMES))('in %s', (id) => {
  const worlds = [1, 2, 3].map((seed) => {
    let world;
    return () => {
      if (world) return world;
      const files = collidingCampaign(id, seed);
      const loaded = campaignOf(files);
      return (world = {
        files,
        service: new LanguageService(loaded.library),
        before: behavior(loaded),
        places: declarations(loaded.campaign),
      });
    };
  });

  /** Checks a rename, and gives whether it was accepted. */
  function accepts({ files, service, before }, { path, start }, name) {
    let plan;
    try {
      plan = service.rename(service.campaignFile(path), start, name);
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
    const texts = plan.changes.map(({ file, edits }) => [
      file.path.slice('/campaign/'.length),
      applyEdits(file.text, edits),
    ]);
    const after = behavior(campaignOf({ ...files, ...Object.fromEntries(texts) }));
    // What a warning announces may change. The scripts never do.
    if (plan.warnings.length > 0) expect(after.scripts).toEqual(before.scripts);
    else expect(after).toEqual(before);
    return true;
  }

  const isOurs = ({ path }) => /\/(lance|sosie|rival|paravent)\./.test(path);
  const anyPlace = fc.tuple(fc.constantFrom(...worlds), fc.boolean(), fc.nat()).map(([world, ours, index]) => {
    const places = world().places.filter((place) => isOurs(place) === ours);
    return { world, place: places[index % places.length] };
  });

  it('the campaigns that are renamed have long scripts, which play to their end', () => {
    for (const { before } of worlds.map((world) => world())) {
      expect(before.scripts.filter((script) => script === 'broken' || script.refused !== undefined)).toEqual([]);
      expect(Math.max(...before.scripts.map(({ rolls }) => rolls.length))).toBeGreaterThan(5);
    }
  });

  it('an accepted rename keeps the findings, the rolls of notes and the results of scripts', () => {
    const property = fc.property(
      anyPlace,
      fc.constantFrom(...TRICKY_NAMES),
      ({ world, place }, name) => void accepts(world(), place, name),
    );
    fc.assert(property, { seed: 11, numRuns: 80, endOnFailure: true });
  });

  it('a name that nothing uses is accepted, but for a trait that the game knows', () => {
    const property = fc.property(anyPlace, fc.constantFrom(...FREE_NAMES), ({ world, place }, name) => {
      const outcome = accepts(world(), place, name);
      if (!ruleVocabulary(systemWithId(id)).find(place.name)) expect(outcome).toBe(true);
    });
    fc.assert(property, { seed: 12, numRuns: 40, endOnFailure: true });
  });
});
