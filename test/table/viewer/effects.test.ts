import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../src/engine/dice/dice';
import { forumD100 } from '../../../src/engine/systems/forum-d100';
import { saga } from '../../../src/engine/systems/saga';
import { saintSeiya } from '../../../src/engine/systems/saint-seiya';
import { scion } from '../../../src/engine/systems/scion';
import { fightPage } from '../../../src/table/export/fight-page';
import { readFight, writeFight } from '../../../src/table/saving/fight-file';
import { playersFightView } from '../../../src/table/view/players';
import { project } from '../../../src/table/viewer/projection';
import { EVERY_PLAYER, GAME_MASTER, playersOf } from '../../../src/table/viewer/viewer';
import { brigand, hit, lysandre, take } from '../../engine/systems/forum-d100/characters';
import { bran, ilan } from '../../engine/systems/saga/characters';
import { aethys, morvax } from '../../engine/systems/saint-seiya/characters';
import { brute, maelle } from '../../engine/systems/scion/characters';
import { folderWith, paravent } from '../../support/cli';
import { ambush, started, told } from '../../support/journal';
import { fightIn, SAINT, setGauge, shrine, shrineFiles } from '../../support/shrine';
import { inWriting } from '../../support/tactics';
import { journalOf } from '../view/support';

const HEROES = playersOf('Heroes');
const ANA = `name: Ana\n${SAINT}`;

function seenBy(viewer, journal) {
  const seen = project(journal, viewer);
  return JSON.stringify([playersFightView(seen), fightPage(seen, 'fight')], null, 1);
}

/** Plays by the game's first tactic until `turn` begins. */
function playUntil(journal, turn) {
  const game = journal.fight.rules.system.fight;
  const [tactic] = Object.values(game.tactics);
  const dice = seededDice(2);
  while (journal.fight.turn < turn)
    journal.play(inWriting(tactic).choose(journal.fight, game.waitingFor(journal.fight)), { dice });
  return journal;
}

describe.each([
  { system: saintSeiya, hero: aethys, foe: morvax, trait: 'Psychisme' },
  { system: scion, hero: maelle, foe: brute, trait: 'Vigueur' },
  { system: saga, hero: ilan, foe: bran, trait: 'Encaissement' },
  { system: forumD100, hero: lysandre, foe: brigand, trait: 'Esquive' },
])('in $system.id, a secret change of $trait', ({ system, hero, foe, trait }) => {
  const target = hero().sheet.name;
  const curse = { do: 'effect', target, name: 'Sceau', description: 'Il ronge.', traits: { [trait]: 2 }, secret: true };
  const after = (...commands) => {
    const { journal, play } = journalOf(system, { Heroes: [hero()], Foes: [foe()] });
    play(...commands);
    return journal;
  };

  it('shows in no trait, cap, maximum or description', () => {
    expect(seenBy(EVERY_PLAYER, after(curse))).toBe(seenBy(EVERY_PLAYER, after()));
    expect(seenBy(EVERY_PLAYER, after({ ...curse, secret: false }))).toMatch(/Il ronge/);
  });

  it('leaves a roll that reads it its result alone, and any other roll whole', () => {
    const check = (roll) => ({ do: 'check', by: target, roll, dice: [3] });
    const { log } = playersFightView(project(after(curse, check(`1d6 + ${trait}`), check('1d6 + 1')), HEROES));
    expect(log.slice(-2).map(({ lines }) => lines.at(-1).breakdown)).toEqual([
      undefined,
      expect.stringContaining('[3]'),
    ]);
  });
});

describe('a secret effect', () => {
  const effect = (name, secret) => ({
    do: 'effect',
    target: 'Ana',
    name,
    'each-turn': { cosmos: -1 },
    turns: 1,
    secret,
  });

  it('has no line when it acts or ends, and takes none from an open one, in the file too', () => {
    const journal = playUntil(fightIn(shrine(ANA), effect('Sceau', true), effect('Rhume', false)), 2);
    expect(told(journal)).toEqual(expect.arrayContaining(['Sceau acts on Ana.', 'Sceau ends for Ana.']));
    expect(seenBy(HEROES, journal)).not.toContain('Sceau');
    expect(told(journal, HEROES)).toEqual(expect.arrayContaining(['Rhume acts on Ana.', 'Rhume ends for Ana.']));
    expect(seenBy(HEROES, readFight(writeFight({ journal, started })).journal)).toBe(seenBy(HEROES, journal));
  });

  it('hides the breakdown of a formula on the trait that it changes', () => {
    const curse = { do: 'effect', target: 'Ana', name: 'Sceau', traits: { Vigueur: 2 }, secret: true };
    const journal = fightIn(
      shrine(`${ANA}techniques: [Pluie]\n`),
      curse,
      { do: 'initiative', dice: [9, 8, 2, 1] },
      { do: 'no-raises' },
      { do: 'technique', technique: 'Pluie' },
      { do: 'take', dice: [9] },
    );
    expect(seenBy(GAME_MASTER, journal)).toContain('80 (Vigueur * 10)');
    expect(seenBy(HEROES, journal)).not.toContain('80 (Vigueur * 10)');
  });

  it('changes nothing on a sheet that is exported for its player', async () => {
    const exported = async (cast, ...args) =>
      (await paravent(['export', 'cast.character.yaml', ...args], { cwd: folderWith(shrineFiles(cast)) })).stdout;
    const cursed = `${ANA}conditions: [{ name: Sceau, traits: { Psychisme: 2 }, secret: true }]\n`;
    expect(await exported(cursed)).toBe(await exported(ANA));
    expect(await exported(cursed, '--secrets')).toContain('**Psychisme**: 9');
  });
});

it('a secret effect on soak is not quoted by the blow that it softens', () => {
  const ward = { do: 'effect', target: 'Brigand', name: 'Sceau', value: 2, to: 'soak', secret: true };
  const journal = ambush(ward, hit, take);
  expect(told(journal).join()).toMatch(/Protection/);
  expect(told(journal, EVERY_PLAYER).join()).not.toMatch(/protection/i);
});

it('a description that names a hidden fighter is held back, unless it was told before', () => {
  const described = { do: 'effect', target: 'Ana', name: 'Peur', description: 'De Ombre.' };
  const lurks = { do: 'add', character: 'Garde', name: 'Ombre', side: 'Foes', hidden: true };
  const note = { do: 'note', text: 'Rien.' };
  expect(seenBy(HEROES, fightIn(shrine(ANA), lurks, described))).toMatch(/^(?![^]*Ombre)[^]*Peur/);
  expect(seenBy(HEROES, fightIn(shrine(ANA), described, lurks, note))).toContain('De Ombre.');
});

describe("an opponent's armor, uses and counters", () => {
  const moved = () => {
    const moves = [setGauge('armor', 61, 'Garde'), setGauge('Rancune', 4, 'Garde'), setGauge('uses:Pluie', 0, 'Garde')];
    return playUntil(fightIn(shrine(ANA), ...moves), 2);
  };

  it('are told to those who see its side, and to nobody else', () => {
    expect(seenBy(EVERY_PLAYER, moved())).toMatch(/Armor: 70 → 61[^]*Rancune: 9 → 4[^]*Pluie: 3 → 0[^]*mends itself/);
    expect(seenBy(HEROES, moved())).not.toMatch(/armor of Garde|Armor|Rancune|sets Pluie|Pluie: \d+ →/);
  });
});
