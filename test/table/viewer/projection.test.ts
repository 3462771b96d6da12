import { describe, expect, it } from 'vitest';
import { forumD100 } from '../../../src/engine/systems/forum-d100';
import { saga } from '../../../src/engine/systems/saga';
import { saintSeiya } from '../../../src/engine/systems/saint-seiya';
import { scion } from '../../../src/engine/systems/scion';
import { fightPage } from '../../../src/table/export/fight-page';
import { render } from '../../../src/table/export/formats';
import { fightView } from '../../../src/table/view/fight';
import { playersFightView } from '../../../src/table/view/players';
import { project } from '../../../src/table/viewer/projection';
import { EVERY_PLAYER, GAME_MASTER, playersOf } from '../../../src/table/viewer/viewer';
import { brigand, hit, lysandre, take } from '../../engine/systems/forum-d100/characters';
import { bran, ilan, reactions } from '../../engine/systems/saga/characters';
import { aethys, feathers, morvax } from '../../engine/systems/saint-seiya/characters';
import { brute, maelle } from '../../engine/systems/scion/characters';
import { told } from '../../support/journal';
import { journalOf, setting } from '../view/support';

/** A fight after `commands`, with all that its players get: `text` is their view and their export. */
function played(system, sides, ...commands) {
  const { journal, play } = journalOf(system, sides);
  play(...commands);
  const view = (viewer = playersOf('Heroes')) => playersFightView(project(journal, viewer));
  const account = (viewer = playersOf('Heroes')) => render(fightPage(project(journal, viewer), 'fight'), 'markdown');
  const text = (viewer) => JSON.stringify(view(viewer)) + account(viewer);
  return { journal, play, view, account, text, lines: (viewer = playersOf('Heroes')) => told(journal, viewer) };
}

const ambush = (foes, ...commands) =>
  played(forumD100, { Heroes: [lysandre()], Foes: [brigand(), ...foes] }, ...commands);
const hidden = (name) => ({ character: brigand(), name, hidden: true });
const secret = (command) => ({ ...command, secret: true });
const note = (text) => ({ do: 'note', text });

const lurker = (foe) => ({ character: foe({ name: 'Zzyzx' }), hidden: true });

function duel(more = {}) {
  const played = journalOf(saintSeiya, { Heroes: [aethys()], Foes: [morvax()], ...more });
  const view = (side = 'Heroes') => playersFightView(project(played.journal, playersOf(side)));
  return { ...played, view, json: () => JSON.stringify(view()), log: () => view().log.flatMap(({ lines }) => lines) };
}

describe("the players' view of a fight", () => {
  it("gives their own side's gauges, and for an opponent a rough state and no number", () => {
    const { play, view, json } = duel();
    play({ do: 'damage', target: 'Morvax', amount: 289 }, { do: 'damage', target: 'Aethys', amount: 50 });
    const [own, foe] = view().fight.fighters;
    expect(own.details.gauges[0]).toMatchObject({ value: 350, max: 400 });
    expect(foe).toMatchObject({ name: 'Morvax', state: { label: 'Badly hurt' } });
    expect(foe.details).toBeUndefined();
    expect(json()).toContain('400 → 350');
    expect(json()).not.toMatch(/480|191|180/);
  });

  it.each([
    [1, 'Hurt'],
    [240, 'Badly hurt'],
    [360, 'Barely standing'],
    [480, 'Out of the fight'],
  ])('calls an opponent who lost %i of 480 life “%s”', (amount, label) => {
    const { play, view } = duel();
    expect(view().fight.fighters[1].state.label).toBe('Unhurt');
    play({ do: 'damage', target: 'Morvax', amount });
    expect(view().fight.fighters[1].state.label).toBe(label);
  });

  it("tells an opponent's roll without its terms", () => {
    const { play, log } = duel();
    play(
      { do: 'check', by: 'Morvax', roll: 'Vigueur', dice: [3] },
      { do: 'check', by: 'Aethys', roll: 'Vigueur', dice: [3] },
    );
    expect(log().slice(-2)).toEqual([
      { kind: 'roll', text: 'Morvax, Vigueur: 10' },
      { kind: 'roll', text: 'Aethys, Vigueur: 8', breakdown: 'd10 [3] + Vigueur 5' },
    ]);
  });

  it('leaves out a secret roll', () => {
    const { play, json } = duel();
    const before = json();
    play({ do: 'check', by: 'Aethys', roll: 'Psychisme', secret: true });
    expect(json()).toBe(before);
  });

  it('waits for the game master while the fight waits for a hidden fighter', () => {
    const { play, view } = duel({ Shadows: [lurker(morvax)] });
    play({ do: 'initiative', dice: [1, 2, 3, 4, 9, 8] }, { do: 'no-raises' });
    expect(view().fight).toMatchObject({ prompt: 'Waiting for the game master.', sides: ['Heroes', 'Foes'] });
  });

  it('leaves out a note or an effect that names a hidden fighter, until it is revealed', () => {
    const { play, json } = duel({ Shadows: [lurker(morvax)] });
    play({ do: 'note', text: 'ZZYZX, lui, attend.' }, { do: 'effect', target: 'Aethys', name: 'Marque de Zzyzx' });
    expect(json()).not.toMatch(/zzyzx/i);
    play({ do: 'reveal', target: 'Zzyzx' });
    expect(json()).toContain('Marque de Zzyzx');
  });

  it('does not name a winning side that was never seen', () => {
    const sides = { Heroes: [aethys()], Shadows: [lurker(morvax)] };
    const { view, text, play } = played(saintSeiya, sides);
    expect(view().fight.prompt).toBe('Waiting for the game master.');
    play({ do: 'damage', target: 'Aethys', amount: 400 });
    expect(view().fight.prompt).toBe('The fight is over.');
    expect(text()).not.toContain('Shadows');
  });

  it("tells an opponent's roll under a score without that score", () => {
    const { lines } = ambush([], { do: 'pass' }, { do: 'attack', dice: [42] });
    expect(lines()).toContain('Brigand, Attack: 42: success');
  });

  it("has the same lines, states and prompt as that side's export", () => {
    const effect = { do: 'effect', target: 'Brigand', name: 'Rage', value: 13 };
    const { view, account } = ambush([], effect, hit, take, { do: 'attack', dice: [42] });
    const lines = view()
      .log.flatMap(({ lines }) => lines)
      .flatMap(({ text, breakdown }) => [text, breakdown ?? []].flat());
    const [story, situation] = account().split('## Where things stand');
    const words = (text) => text.match(/[\p{L}\p{N}]+/gu);
    expect(words(story)).toEqual(words(['Test', 'Forum d100', ...lines].join(' ')));
    expect(situation.split('\n').slice(2, 6)).toEqual([
      '- **Lysandre**: Life 20/20, Bandage 2, Antidote 1, Implant 1 — *Heroes*',
      '- **Brigand**: Hurt — *Foes*',
      '',
      '**Waiting for Lysandre.**',
    ]);
  });
});

describe('a hidden fighter', () => {
  const wound = { do: 'damage', target: 'Tireur', amount: 2 };
  const about = (lines) => lines.filter((text) => /Tireur/.test(text));

  it('keeps what it did, and the notes on it, from the players even once it is revealed', () => {
    const { lines, play } = ambush([hidden('Tireur')], wound, note('Le Tireur est un traître'));
    expect([about(lines(GAME_MASTER)).length, about(lines())]).toEqual([4, []]);
    play({ do: 'reveal', target: 'Tireur' });
    expect(about(lines())).toEqual(['Tireur appears.']);
  });

  it('takes back what was told of it when it is hidden later', () => {
    const { lines, play } = ambush([hidden('Tireur')], { do: 'reveal', target: 'Tireur' }, wound, note('Tireur fuit'));
    expect(about(lines())).toHaveLength(3);
    play({ do: 'hide', target: 'Tireur' });
    expect(about(lines())).toEqual([]);
  });

  it('gives its copies in sight no number that it would explain, and the game master both names', () => {
    const add = (hidden) => ({ do: 'add', character: 'Brigand', hidden });
    const { journal, view, text, play } = ambush([], add(true));
    expect(text()).not.toMatch(/Brigand \d/);
    play(add(false));
    expect(view().fight.fighters.map(({ id, name }) => [id, name])).toEqual([
      [0, 'Lysandre'],
      [1, 'Brigand 1'],
      [2, 'Brigand 2'],
    ]);
    const { fighters } = fightView({ journal }, project(journal, GAME_MASTER), undefined, setting);
    expect(fighters.at(-1)).toMatchObject({ name: 'Brigand 3', playersName: 'Brigand 2' });
  });

  it.each([
    ['a part of a name in sight', 'Garde', 'Garde royal', 'Le garde dort', false],
    ['a name in sight that holds its own', 'Garde', 'Garde royal', 'Le Garde royal dort', true],
    ['both', 'Garde', 'Garde royal', 'Le Garde royal appelle le Garde', false],
    ['a name that holds one in sight', 'Garde noir', 'Garde', 'Le garde-noir dort', false],
    ["a side's name", 'Foes', 'Garde', 'Foes dort', false],
    ['the name of its copy in sight', 'Garde', 'Garde', 'Le Garde dort', true],
    ['its own number', 'Garde', 'Garde', 'Garde 2 dort', false],
    ['a number that the players do not know', 'Garde', 'Garde', 'Garde 1 dort', false],
    ['a longer word', 'Garde', 'Loup', 'Regardez', true],
    ['a name with no letter', '???', 'Loup', 'Voici ???', false],
  ])('is not given away by a note that holds %s', (_, name, inSight, text, isTold) => {
    const { lines } = ambush([{ character: brigand(), name: inSight }, hidden(name)], note(text));
    expect(lines().includes(`Note: ${text}`)).toBe(isTold);
  });

  it('takes back no note and no effect that was told before it came', () => {
    const { text, play } = ambush([], note('Un loup hurle'), {
      do: 'effect',
      target: 'Lysandre',
      name: 'Peur du loup',
    });
    const before = text();
    play({ do: 'add', character: 'Brigand', name: 'Loup', hidden: true }, note('Il pleut'));
    expect(text().match(/loup/g)).toEqual(before.match(/loup/g));
  });

  it('is not given away by an action at the same moment', () => {
    const sides = { Heroes: [aethys()], Foes: [morvax(), lurker(morvax)] };
    const { lines } = played(saintSeiya, sides, { do: 'initiative', dice: [9, 1, 3, 2, 9, 4] }, { do: 'no-raises' });
    expect([GAME_MASTER, EVERY_PLAYER].map((viewer) => lines(viewer).join().includes('same moment'))).toEqual([
      true,
      false,
    ]);
  });

  it('is not given away by a fight that goes on, until it acts', () => {
    const { view, play } = ambush([hidden('Tireur')], { do: 'damage', target: 'Brigand', amount: 30 });
    expect(view().fight.prompt).toBe('The fight is over. Winner: Heroes.');
    play(secret({ do: 'pass' }), hit);
    expect(view().fight.prompt).toBe('Waiting for Lysandre.');
  });

  it('does not end the fight by hiding', () => {
    const { text } = ambush(
      [{ character: brigand(), name: 'Loup' }],
      { do: 'damage', target: 'Brigand', amount: 30 },
      { do: 'hide', target: 'Loup' },
    );
    expect(text()).not.toContain('is over');
  });
});

describe('a secret effect', () => {
  it('is on no card, in no later roll and in no line when it ends, though it counts', () => {
    const curse = secret({ do: 'effect', target: 'Lysandre', name: 'Maudite', value: -30, rolls: 2 });
    const check = { do: 'check', by: 'Lysandre', roll: 'Escrime', dice: [51] };
    const { text, lines, play } = ambush([], curse, check);
    expect(text(EVERY_PLAYER)).not.toMatch(/Maudite|35/);
    play(check, check);
    expect(lines().slice(-3)).toEqual([
      'Lysandre, Escrime: 51: failure',
      'Lysandre, Escrime: 51: failure',
      'Lysandre, Escrime: 51 vs 65: success by 14',
    ]);
    expect(lines(GAME_MASTER)).toContain('Maudite ends for Lysandre.');
  });

  it('is left out of the figures on a card', () => {
    const sides = { Heroes: [ilan()], Foes: [bran()] };
    const { view } = played(saga, sides, secret({ do: 'effect', target: 'Ilan', name: 'Lent', value: -4 }));
    expect(view().fight.fighters[0].details.notes[0]).toMatchObject({ label: 'Defense', value: '9' });
  });

  it('does its harm without a word', () => {
    const doses = [
      secret({ do: 'poison', target: 'Lysandre' }),
      secret({ do: 'paralyze', target: 'Lysandre', turns: 1 }),
    ];
    const { text, view } = ambush([], ...doses, { do: 'pass' }, { do: 'pass' });
    expect(view().fight.fighters[0].details.gauges[0].value).toBe(19);
    // Her antidote says what it cures, poisoned or not.
    expect(text().replace('cures: poison', '')).not.toMatch(/poison|paraly|→/i);
  });

  it('stays secret when the game master strengthens it in the open', () => {
    const sides = { Heroes: [aethys()], Foes: [morvax()] };
    const curse = secret({ do: 'effect', target: 'Aethys', name: 'Maudit', value: -2 });
    expect(played(saintSeiya, sides, curse, { do: 'strengthen', target: 'Aethys' }).text()).not.toContain('Maudit');
  });
});

describe('a secret attack that is answered in the open', () => {
  const dazing = { ...feathers, name: 'Mirage', effect: { name: 'Étourdi', value: -2 } };
  const saints = { Heroes: [aethys()], Foes: [morvax({}, { techniques: [dazing] })] };
  const opening = (dice) => [{ do: 'initiative', dice }, { do: 'no-raises' }];

  it.each([
    ['at once', [3, 2, 9, 1], []],
    ['after an action at the same rank', [9, 2, 9, 1], [{ do: 'pass' }]],
  ])('tells the answer and the wound alone in Saint Seiya, when its effect lands %s', (_, ranks, then) => {
    const attack = secret({ do: 'technique', by: 'Morvax', cosmos: 13 });
    const { text, lines, play, view } = played(saintSeiya, saints, ...opening(ranks), attack);
    expect(text(EVERY_PLAYER)).not.toMatch(/must answer|Mirage/);
    play({ do: 'take', dice: [8] }, ...then);
    expect(lines(EVERY_PLAYER)).toContain('Aethys does not defend.');
    expect(lines(EVERY_PLAYER)).toContainEqual(expect.stringMatching(/^Aethys, Life: 400 →/));
    expect(text(EVERY_PLAYER)).not.toMatch(/Mirage|Étourdi|Morvax, Cosmos|Morvax hits/);
    expect([
      lines(GAME_MASTER).includes('Aethys is now under Étourdi.'),
      view().fight.fighters[0].details.effects,
    ]).toEqual([true, []]);
  });

  it('is over with the action', () => {
    const sides = { Heroes: [aethys()], Foes: [morvax()] };
    const exchange = [
      { do: 'attack', by: 'Morvax' },
      { do: 'take', dice: [8] },
    ];
    const { lines } = played(
      saintSeiya,
      sides,
      ...opening([3, 2, 9, 8]),
      secret(exchange[0]),
      exchange[1],
      ...exchange,
    );
    expect(lines().filter((text) => text.startsWith('Morvax, Attack'))).toHaveLength(1);
  });

  it('leaves open what the game master does meanwhile', () => {
    const blessing = { do: 'effect', target: 'Brigand', name: 'Béni' };
    expect(ambush([], secret(hit), blessing, take).lines()).toContain('Brigand is now under Béni.');
  });

  it.each([
    ['the forum game', forumD100, lysandre, brigand, [{ do: 'pass' }], { do: 'attack', dice: [1] }, take],
    [
      'SAGA',
      saga,
      ilan,
      bran,
      [reactions, { do: 'declare', actions: 3 }, { do: 'declare' }],
      { do: 'attack' },
      { do: 'defend' },
    ],
    [
      'Scion',
      scion,
      maelle,
      brute,
      [{ do: 'join-battle' }, { do: 'set-place', target: 'Brute', place: 0 }],
      { do: 'attack', by: 'Brute' },
      { do: 'dodge' },
    ],
  ])('tells no line of the attacker, and no prompt, in %s', (_, system, hero, foe, before, attack, answer) => {
    const { name } = foe().sheet;
    const { lines, text, play } = played(system, { Heroes: [hero()], Foes: [foe()] }, ...before);
    const earlier = lines(EVERY_PLAYER);
    play(secret(attack));
    expect(text(EVERY_PLAYER)).not.toMatch(/Attack|(?<!to )attack[se]|faces|"by"/);
    play(answer);
    expect(lines(EVERY_PLAYER).slice(earlier.length).join('\n')).not.toMatch(new RegExp(`${name}|Attack|[Pp]oison`));
  });
});

it('keeps a secret intent and a secret task from the players, even when the task is worked on in the open', () => {
  const { text, lines, play, view } = played(
    saga,
    { Heroes: [ilan()], Foes: [bran()] },
    secret({ do: 'task', by: 'Ilan', goal: 'Trahir', boxes: 1, difficulty: 1 }),
    reactions,
    secret({ do: 'declare', intent: 'Empoisonner' }),
    { do: 'declare', intent: 'Veiller' },
  );
  expect(text(EVERY_PLAYER)).toContain('Veiller');
  play({ do: 'work', skill: 'Crochetage' });
  expect(lines(GAME_MASTER)).toContain('Ilan completes the task: Trahir.');
  expect(text(EVERY_PLAYER)).not.toMatch(/Trahir|Empoisonner|Crochetage/);
  play({ do: 'pass' }, reactions, { do: 'declare', intent: 'Fuir' });
  expect(view().fight.timeline.rows.map(({ intent }) => intent)).toEqual([null, 'Fuir']);
});

it('keeps a secret ruling secret when another roll of the same command is overridden in the open', () => {
  const { journal, dice } = journalOf(saintSeiya, { Heroes: [aethys()], Foes: [morvax()] });
  journal.play({ do: 'initiative', dice: [9, 4, 6, 5] }, { dice });
  journal.override({ roll: 0, ruling: 2, secret: true }, { dice });
  journal.override({ roll: 1, ruling: 3 }, { dice });
  expect(told(journal, EVERY_PLAYER).filter((text) => text.startsWith('Aethys, Initiative'))).toEqual([
    'Aethys, Initiative: 2',
    "Aethys, Initiative: 3 (game master's ruling; the dice gave 4)",
  ]);
});

describe('a secret effect on a defense that is not rolled', () => {
  const curse = (target, value, more) => ({ do: 'effect', target, name: 'Lent', value, secret: true, ...more });
  const ones = { roll: (count) => Array(count).fill(1) };
  const playedOn = (system, sides, commands) => {
    const fight = played(system, sides);
    for (const command of commands) fight.journal.play(command, { dice: ones });
    return fight;
  };
  const sagaAttack = (effect) =>
    playedOn(saga, { Heroes: [ilan()], Foes: [bran()] }, [
      effect,
      reactions,
      { do: 'declare', by: 'Bran' },
      { do: 'declare', by: 'Ilan' },
      { do: 'pass', by: 'Ilan' },
      { do: 'attack', by: 'Bran' },
      { do: 'defend' },
    ]);
  const scionAttack = (effect) =>
    playedOn(scion, { Heroes: [maelle()], Foes: [brute()] }, [
      effect,
      { do: 'join-battle' },
      { do: 'attack', by: 'Brute' },
      { do: 'dodge' },
    ]);

  it.each([
    ['SAGA', sagaAttack, 'Ilan', {}],
    ['Scion', scionAttack, 'Maëlle', { to: 'defense' }],
    ['Scion, when it is used up', scionAttack, 'Maëlle', { rolls: 1 }],
  ])('does not show its size in the attack, in %s', (_, attack, target, more) => {
    const [small, large] = [1, 2].map((value) => attack(curse(target, value, more)));
    expect(small.lines(GAME_MASTER)).not.toEqual(large.lines(GAME_MASTER));
    expect(small.text(EVERY_PLAYER)).toMatch(/Bran, Attack: \d+: failure|Brute, Massue: no success: botch/);
    expect(small.text(EVERY_PLAYER)).toBe(large.text(EVERY_PLAYER));
  });

  it('does not show a change of the trait behind it, and leaves the figures for any other trait', () => {
    const changed = (traits) => scionAttack(curse('Maëlle', 0, { traits }));
    expect(changed({ Dextérité: 2 }).lines(GAME_MASTER)).not.toEqual(changed({ Dextérité: 4 }).lines(GAME_MASTER));
    expect(changed({ Dextérité: 2 }).text(EVERY_PLAYER)).toBe(changed({ Dextérité: 4 }).text(EVERY_PLAYER));
    expect(changed({ Charisme: 2 }).text()).toContain('must exceed a DV of');
  });

  it('leaves the figures when it bears on something else', () => {
    expect(scionAttack(curse('Maëlle', 1, { to: 'damage' })).text()).toContain('must exceed a DV of');
  });
});

it('hides a fighter who is added in secret', () => {
  const { text, play, view } = ambush([]);
  const before = text();
  play(secret({ do: 'add', character: 'Brigand', name: 'Guetteur', side: 'Foes' }));
  expect(text()).toBe(before);
  play({ do: 'reveal', target: 'Guetteur' });
  expect(view().fight.fighters.map(({ name }) => name)).toContain('Guetteur');
});

describe('the game master, with a hidden fighter on the table', () => {
  it('sees which notes are held back', () => {
    const { journal } = ambush([hidden('Tireur')], note('Le Tireur recharge'), note('Il pleut'));
    const marks = project(journal, GAME_MASTER).log.map(({ events }) => events[0].secret);
    expect(marks.slice(-2)).toEqual([true, undefined]);
  });

  it('chooses targets by both names, and the form opens on one that the players see', () => {
    const { journal } = played(forumD100, { Heroes: [lysandre()], Foes: [hidden('Brigand'), brigand()] });
    const { offers } = fightView({ journal }, project(journal, GAME_MASTER), undefined, setting);
    const target = offers.find(({ command }) => command.do === 'attack').fields.find(({ key }) => key === 'target');
    expect(target.options.map(({ label }) => label)).toEqual([
      'Brigand 1 (hidden)',
      'Brigand 2 (“Brigand” to the players)',
    ]);
    expect(target.value).toBe('Brigand 2');
  });
});
