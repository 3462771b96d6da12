import { describe, expect, it, vi } from 'vitest';
import { seededDice } from '../../../src/engine/dice/dice';
import { playersOffers } from '../../../src/engine/fight/decide';
import { outcomeOf } from '../../../src/engine/fight/fight';
import { anyOf, usualCommand } from '../../../src/engine/fight/random-command';
import { forecast } from '../../../src/engine/odds/forecast';
import { project } from '../../../src/table/viewer/projection';
import { playersOf } from '../../../src/table/viewer/viewer';
import { CASTS, crowdFiles, GAMES } from '../../support/crowds';
import { tableWith } from '../../support/session';
import { anyOffered, anyRequest, oneIn, REQUEST_TYPES } from './any-request';

const SEEDS = (process.env.SEAT_SEEDS ?? '1').split(' ').map(Number);

/** From docs/players.md, and not from the protocol's own list. */
const PLAYERS_REQUESTS = `ready image realDice preview roll freeRoll reroll spending form editSheet typeOnGauge markBox
  companions useItem giveItem useTechnique addCondition endCondition restFully restOneAction play variant forecast
  automatic owedDice waiting`.split(/\s+/);
const MASTERS_ARGUMENTS = {
  ...{ outcome: 'success', secret: true, dice: [10], automatic: true, difficulty: 1, damage: 99, unavoidable: true },
  ...{ stunt: 3, modifier: 50, pool: 5, extra: 99, penalty: 0, 'no-parry': true, 'holder-cosmos': 0, roll: '9d10' },
  ...{ 'paralysis-turns': 9, 'at-once': true, 'x-note': 'x' },
};

/** Everything that the players must not know is named after `secret`. */
function filesOf(game, secret) {
  const { heroes, minion } = CASTS[game];
  const foes = [{ hidden: true }, { count: 2 }, { character: `${secret} lurker`, hidden: true }];
  const files = crowdFiles(game, { foes, notes: secret, secrets: secret });
  const variant = (name, more = '') => `name: ${secret} ${name}\nextends: ${minion}\nnotes: ${secret}\n${more}`;
  const path = Object.keys(files).find((each) => files[each].includes(`name: ${heroes[0]}\n`));
  const curse = `conditions: [{ name: ${secret} curse, value: -1, secret: true }]\nsecrets: ${secret}\n`;
  const sheets = files[path].split(/^(?=---)/m).map((sheet) => {
    if (!sheet.includes(`name: ${heroes[0]}\n`)) return sheet;
    return sheet.replace(/^(?:secrets|conditions):.*\n(?: .*\n)*/gm, '').replace(/^player:/m, `${curse}player:`);
  });
  return {
    ...files,
    [path]: sheets.join(''),
    [`${secret}/lurker.character.yaml`]: variant('lurker'),
    [`${secret}/villain.character.yaml`]: variant('villain'),
  };
}

/** Names, keys and commands that a page could know or guess. `Zed` stands for the secret's name. */
async function poolOf(table, viewer, type, dice) {
  const { session, panel } = table;
  const sheets = session.campaign.sheets('character');
  const key = ({ file, index }) => `${file.path}#${index}`;
  const { name = '', part, waiting = [] } = viewer.shown.seat ?? {};
  const drawn = viewer.shown.sheet?.drawn;
  const others = [
    ...session.seatsIn(table.root).map(({ sheet }) => sheet),
    ...sheets.filter((one) => !one.data.player),
  ];
  const stranger = others.find((sheet) => sheet.name !== name && oneIn(2, dice)) ?? others[0];
  const own = { sheet: '', name };
  const whos = [own, own, own, { sheet: key(stranger), name: stranger.name }];
  const form = drawn && type === 'editSheet' ? (await viewer.send('form', { sheet: '' })).value : undefined;
  const fields = [...(form?.fields ?? []), { key: 'secrets', mark: '' }, { key: 'player', mark: '' }];
  const offered = anyOffered(part?.offers ?? [], dice);
  const masters = anyOffered(panel.shown.fight?.offers ?? [], dice) ?? { do: 'note', text: 'x' };
  const tampered = { ...(offered ?? masters), ...Object.fromEntries([anyOf(Object.entries(MASTERS_ARGUMENTS), dice)]) };
  const names = (list) => (list ?? []).map((each) => each.name);
  return {
    ...{ who: whos, on: whos, to: whos, members: whos },
    sheet: ['', key(stranger)],
    file: ['', stranger.file.path],
    campaign: ['', table.root],
    command: [offered ?? masters, offered ?? masters, masters, tampered, { ...offered, do: 'heal', target: name }],
    expression: [...names(drawn?.traits).slice(0, 3), '1d6', '1d10 + 100'],
    technique: names(drawn?.techniques),
    item: names(viewer.shown.sheet?.upkeep?.items),
    gauge: drawn?.gauges.map((gauge) => gauge.key),
    typed: ['-1', '+1', 'x'],
    target: fields.map((field) => ({ sheet: form?.mark ?? '', path: [field.key], shown: field.mark })),
    change: [{ do: 'set', text: '3' }],
    ids: [...waiting, ...session.waiting.all, ...(viewer.shown.rolls ?? []).slice(-2)].map(({ id }) => id),
  };
}

function snapshot({ session, memory, remembered, settings, clipboard }) {
  const { entries = [], undone = [] } = session.fights.current?.journal ?? {};
  const sheets = new Map(session.campaign.sheets().map(({ name, data }) => [name, JSON.stringify(data)]));
  const disk = [...memory.disk].map(([path, bytes]) => `${path} ${bytes.length}`);
  return {
    entries,
    sheets,
    all: JSON.stringify([entries.length, undone.length, [...sheets], disk, [...remembered], settings, clipboard]),
  };
}

/** What one request of a player's may have changed. */
function expectWithinRights(table, name, type, before, after) {
  const bids = before.bids.map(({ command }) => command.by);
  for (const { command, secret } of after.entries.slice(before.entries.length)) {
    if (type === 'play' && command.by === name && !command.automatic) {
      expect(secret).toBeUndefined();
      expect(Object.keys(command).filter((key) => key in MASTERS_ARGUMENTS)).toEqual([]);
    } else if (!command.automatic && !bids.includes(command.by))
      // A second chance takes the place of the command before it, and dice complete someone else's.
      expect(['owedDice', 'automatic', 'succeed']).toContain(after.entries.at(-1).overrides ? 'succeed' : type);
  }
  const reach = ['giveItem', 'useItem', 'useTechnique'].includes(type) ? table.session.seatsIn(table.root) : [];
  for (const [sheet, text] of after.sheets) {
    if (text === before.sheets.get(sheet)) continue;
    expect([name, ...reach.map(({ character }) => character)]).toContain(sheet);
    const [old, now] = [JSON.parse(before.sheets.get(sheet)), JSON.parse(text)];
    for (const key of ['name', 'player', 'secrets', 'attributes', 'skills', 'techniques', 'xp'])
      expect(now[key], key).toEqual(old[key]);
  }
}

async function playMaster(table, dice, rename) {
  const { panel } = table;
  const { fight, waiting } = panel.shown;
  const [waiter] = waiting.list;
  const send = (type, request) => panel.send(type, rename(request));
  if (waiting.dice) return send('owedDice', { action: 'roll' });
  if (waiter && oneIn(2, dice)) {
    // A yes could change anything, which is the game master's right, and the test would lose its cast.
    const isChange = table.session.waiting.all[0].kind === 'change';
    return send('waiting', { id: waiter.id, action: isChange || oneIn(4, dice) ? 'drop' : 'accept' });
  }
  if (oneIn(6, dice))
    return send('allow', { rule: anyOf(['holdMoves', 'realDice', 'odds'], dice), on: oneIn(2, dice) });
  if (oneIn(6, dice)) return send('secret', { on: oneIn(3, dice) });
  if (oneIn(8, dice)) {
    const members = table.session
      .seatsIn(table.root)
      .map(({ sheet }) => ({ sheet: `${sheet.file.path}#${sheet.index}`, name: sheet.name }));
    return send('callRoll', { members, expression: '1d6' });
  }
  if (!fight) return undefined;
  const target = anyOf(fight.fighters, dice).name;
  const curse = {
    do: 'effect',
    target,
    name: 'Zed hex',
    secret: true,
    ...anyOf([{ value: -1 }, { prevents: ['attack'] }], dice),
    turns: 1,
  };
  return send('play', { command: (oneIn(10, dice) ? curse : anyOffered(fight.offers, dice)) ?? curse });
}

/** An evening of random requests. Gives all that the players were sent, and the kinds of request that were granted. */
async function evening(game, seed, secret) {
  let count = 0;
  const ids = vi.spyOn(crypto, 'getRandomValues').mockImplementation((numbers) => numbers.fill(++count));
  const faults = vi.spyOn(console, 'error');
  const table = await tableWith(filesOf(game, secret));
  const { heroes } = CASTS[game];
  const viewers = [await table.openSeat(heroes[0]), await table.openSeat(heroes[1], 'fr'), await table.openScreen()];
  const rename = (request) => JSON.parse(JSON.stringify(request).replaceAll('Zed', secret));
  const [dice, granted] = [seededDice(seed), new Set()];
  table.dice = seededDice(seed, 1);

  const ask = async (viewer, type) => {
    const { ids: known, ...pool } = await poolOf(table, viewer, type, dice);
    const request = anyRequest(type, pool, dice);
    if (typeof request.id === 'string' && known.length > 0) request.id = anyOf(known, dice);
    if (type === 'owedDice') request.given = viewer.shown.seat?.part?.dice?.faces.length ?? 0;
    const before = { ...snapshot(table), bids: table.session.waiting.all.filter(({ kind }) => kind === 'move') };
    const reply = await viewer.send(type, request);
    const name = viewer.shown.seat?.name;
    const mayAsk = name === undefined ? ['ready', 'image'] : PLAYERS_REQUESTS;
    if (!mayAsk.includes(type)) expect(reply.refusal, type).toMatch(/^(Only the game master|Seul le MJ)/);
    if (reply.refusal !== undefined) expect(snapshot(table).all, type).toBe(before.all);
    else {
      granted.add(type);
      expectWithinRights(table, name, type, before, snapshot(table));
    }
  };

  for (const phase of ['before', 'fight']) {
    if (phase === 'fight') await table.start();
    for (const type of REQUEST_TYPES) {
      for (const viewer of viewers) await ask(viewer, type);
      for (const seat of viewers.slice(0, 2)) {
        const { part } = seat.shown.seat;
        await ask(seat, part?.turn ? (part.dice ? 'owedDice' : 'play') : anyOf(PLAYERS_REQUESTS, dice));
      }
      await playMaster(table, dice, rename);
    }
  }
  expect(faults).not.toHaveBeenCalled();
  ids.mockRestore();
  return { granted, sent: viewers.map(({ updates }) => updates), masters: JSON.stringify(table.panel.updates) };
}

describe.each(GAMES)('in %s', (game) => {
  it.each(SEEDS)('no request goes beyond its rights, and no byte sent depends on a secret (seed %i)', async (seed) => {
    const [one, other] = [await evening(game, seed, 'Zed'), await evening(game, seed, 'Zzz other')];
    expect(one.masters).toContain('Zed lurker');
    expect([...one.granted]).toEqual(expect.arrayContaining(['play', 'forecast', 'form', 'freeRoll']));
    one.sent.forEach((updates, viewer) => {
      updates.forEach((update, index) => {
        expect(JSON.stringify(update)).not.toMatch(/Zed|\/campaign|\/storage|\.yaml/);
        expect(update).toEqual(other.sent[viewer][index]);
      });
      expect(updates.length).toBe(other.sent[viewer].length);
    });
  });

  it('a player’s commands and odds owe nothing to an opponent’s sheet, until the game master allows it', async () => {
    const table = await tableWith(crowdFiles(game, { foes: { count: 2 } }));
    await table.start();
    const dice = seededDice(5);
    const raised = (traits = {}) =>
      Object.fromEntries(
        Object.entries(traits).map(([name, value]) => [name, typeof value === 'number' ? value + 2 : value]),
      );
    const stronger = (fighter) => {
      if (fighter.side === 'Héros') return fighter;
      const { sheet } = fighter.character;
      const armor = game === 'forum-d100' ? { name: 'Cuirasse', protection: 2 } : fighter.character.armor;
      const character = {
        ...fighter.character,
        armor,
        sheet: { ...sheet, attributes: raised(sheet.attributes), skills: raised(sheet.skills), dodge: 5 },
      };
      return {
        ...fighter,
        character,
        armored: armor !== undefined,
        gauges: { ...fighter.gauges, ...(fighter.gauges.life > 1 && { life: fighter.gauges.life - 1 }) },
      };
    };
    const outcome = (work) => {
      for (;;) {
        const step = work.next();
        if (step.done) return step.value;
      }
    };
    const told = (fight, ownOnly) =>
      [0, 1]
        .flatMap((id) => playersOffers(fight, id))
        .map((offer) => [offer, !offer.refusal && outcome(forecast(fight, usualCommand(offer), ownOnly, ownOnly))]);
    let [hasDiffered, hasOwnOdds] = [false, false];
    for (let step = 0; step < 60 && !outcomeOf(table.session.fights.current.journal.fight); step++) {
      const { fight } = project(table.session.fights.current.journal, playersOf('Héros'));
      const twin = { ...fight, fighters: fight.fighters.map(stronger) };
      const own = told(fight, true);
      expect(told(twin, true)).toEqual(own);
      hasOwnOdds ||= own.some(([offer, odds]) => offer.command.do === 'attack' && odds?.chance > 0);
      hasDiffered ||= JSON.stringify(told(twin, false)) !== JSON.stringify(told(fight, false));
      await table.panel.send('play', {
        command: anyOffered(
          table.panel.shown.fight.offers.filter(({ tier }) => tier === 'main'),
          dice,
        ),
      });
    }
    expect(hasDiffered).toBe(true);
    // In the other two, an attack is rolled against the defense itself.
    expect(hasOwnOdds).toBe(game === 'saint-seiya' || game === 'forum-d100');
  });
});
