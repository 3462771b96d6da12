import { describe, expect, test } from 'vitest';
import { folderWith, paravent } from '../../support/cli';
import { tableWith } from '../../support/session';

const knight = (name, more = '') => `name: ${name}
rank: 3
attributes: { Vigueur: 5, Agilité: 6, Intelligence: 4, Psychisme: 7 }
skills: { Arts martiaux: 5, Technique spéciale: 4 }
life: 400
cosmos: 200
actions: 1
damage: 70
${more}`;

function campaign(rule, foes = 'Nu, Cuirassé', more = {}) {
  return {
    'paravent.yaml': `system: saint-seiya\nhouse-rules:\n  saint-seiya:\n    ${rule}\n`,
    'tous.character.yaml': [
      knight('Ana', 'armor: Colombe\ntechniques: [Plumes]\n'),
      knight('Amie', 'armor: Colombe\n'),
      knight('Nu'),
      knight('Cuirassé', 'armor: Colombe\n'),
    ].join('---\n'),
    'colombe.armor.yaml': 'name: Colombe\nprotection: 10\n',
    'arts/plumes.technique.yaml': 'name: Plumes\nuse: attack\ncost: 10%\ndamage: 100\ntargets: all\n',
    'e.encounter.yaml': `name: E\nsides: { PJ: [Ana, Amie], Foes: [${foes}] }\n`,
    ...more,
  };
}

async function anasTurn(files) {
  const table = await tableWith(files);
  await table.start();
  const dice = table.panel.shown.fight.fighters.map((_, index) => 9 - index);
  await table.panel.play({ do: 'initiative', dice }, { do: 'no-raises' });
  return table;
}

const offerOf = (table, name) => table.panel.shown.fight.offers.find(({ command }) => command.do === name);
const fieldOf = (offer, wanted) => offer.fields.find(({ key }) => key === wanted);
const greyed = ({ options }) => options.flatMap(({ value, refusal }) => (refusal ? [[value, refusal]] : []));

describe('a house rule that divides by the protection', () => {
  const RULE = 'damage: base / protection';
  const REASON =
    'The house rule “damage” fails for Ana. “base / protection” divides by zero. See paravent.yaml, line 4.';

  test('greys the target who has no armor, and leaves the others', async () => {
    const table = await anasTurn(campaign(RULE));
    const [blow, technique] = ['attack', 'technique'].map((name) => fieldOf(offerOf(table, name), 'target'));
    expect([greyed(blow), blow.value]).toEqual([[['Nu', REASON]], 'Cuirassé']);
    expect([greyed(technique), technique.value]).toEqual([[['Nu', REASON]], ['Cuirassé']]);
    expect(greyed(fieldOf(offerOf(table, 'grapple'), 'target'))).toEqual([]);
    await table.panel.play({ do: 'attack', target: 'Cuirassé' }, { do: 'take', dice: [9] });
    expect(table.panel.lines().join('\n')).toMatch(/Cuirassé.* 7 /);
  });

  test('greys the attack when only an ally would be left to strike, until the rule is mended', async () => {
    const table = await anasTurn(campaign(RULE, 'Nu'));
    expect(offerOf(table, 'attack').refusal).toBe(REASON);
    expect(offerOf(table, 'rest').refusal).toBeUndefined();
    await table.edit('paravent.yaml', (text) => `# Maison\n${text}`);
    expect(offerOf(table, 'attack').refusal).toBe(REASON.replace('line 4', 'line 5'));
    await table.edit('paravent.yaml', (text) => text.replace('/ protection', '- protection'));
    expect(offerOf(table, 'attack').refusal).toBe(REASON.replace(' See paravent.yaml, line 4.', ''));
    await table.panel.ask('takeChanges');
    expect(offerOf(table, 'attack').refusal).toBeUndefined();
  });

  test('greys the answers to a blow that was declared all the same, which can be undone', async () => {
    const table = await anasTurn(campaign(RULE));
    await table.panel.play({ do: 'attack', target: 'Nu' });
    expect(['parry', 'take'].map((name) => offerOf(table, name).refusal)).toEqual([REASON, REASON]);
    expect((await table.panel.send('play', { command: { do: 'take' }, dice: [9] })).refusal).toBe(REASON);
    await table.panel.play({ do: 'damage', target: 'Nu', amount: 5 });
    await table.panel.ask('undo');
    await table.panel.ask('undo');
    expect(offerOf(table, 'attack').refusal).toBeUndefined();
  });

  test('stops the simulator with its file and line', async () => {
    const table = await tableWith(campaign(RULE, 'Nu'));
    await table.panel.ask('encounter', { sheet: table.key('e.encounter.yaml'), action: 'simulate' });
    const settings = { runs: 5, seed: 1, limit: null };
    await table.panel.ask('simulation', { message: { do: 'simulate', settings } });
    expect(table.panel.shown.simulation.problem).toContain(REASON);
  });

  test('is named with its file and line by a script and by the simulator, on the command line', async () => {
    const files = campaign(RULE, 'Nu');
    const script = '[{ do: initiative, dice: [9, 8, 7] }, { do: no-raises }, { do: attack }, { do: take, dice: [9] }]';
    const scripted = { ...files, 'e.encounter.yaml': `${files['e.encounter.yaml']}script: ${script}\n` };
    for (const [written, ...args] of [
      [scripted, 'play', 'e.encounter.yaml'],
      [scripted, 'validate'],
      [files, 'simulate', 'e.encounter.yaml', '--runs', '5', '--workers', '1'],
    ]) {
      const { status, stdout, stderr } = await paravent(args, { cwd: folderWith(written) });
      expect([status, stdout + stderr]).toEqual([1, expect.stringContaining('by zero. See paravent.yaml, line 4.')]);
    }
  });
});

test('a house rule that fails for one margin alone greys nothing', async () => {
  const table = await anasTurn(campaign('damage: base / (margin - 5)'));
  expect(offerOf(table, 'attack').refusal).toBeUndefined();
  expect(greyed(fieldOf(offerOf(table, 'attack'), 'target'))).toEqual([]);
});

test('a technique whose damage fails is greyed with its own file and line', async () => {
  const text = 'name: Autre\ndamage: 100 / Prière\n---\nname: Plumes\nuse: attack\ncost: 10%\ndamage: 100 / Prière\n';
  const table = await anasTurn(campaign('tie: attacker', 'Nu', { 'arts/plumes.technique.yaml': text }));
  expect(offerOf(table, 'technique').refusal).toBe(
    '“100 / Prière” divides by zero. See arts/plumes.technique.yaml, line 7.',
  );
  expect(offerOf(table, 'attack').refusal).toBeUndefined();
});

test('a “when” that fails shows its file and line to the game master alone', async () => {
  const conditions = 'conditions:\n  - name: Transe\n    value: 2\n    when: life / Prière > 1\n';
  const files = campaign('tie: attacker');
  const table = await anasTurn({ ...files, 'paravent.yaml': files['paravent.yaml'] + conditions });
  const players = await table.openPlayers();
  await table.panel.play({ do: 'effect', target: 'Ana', name: 'Transe' });
  const [{ fault }] = table.panel.shown.fight.fighters[0].details.effects;
  expect(fault).toBe('“life / Prière > 1” divides by zero. See paravent.yaml, line 8.');
  expect(JSON.stringify(players.updates)).toContain('Transe');
  expect(JSON.stringify(players.updates)).not.toContain('paravent.yaml');
});

test('a house rule that fails with one weapon greys that weapon, and the form opens on another', async () => {
  const weapons =
    '[{ name: Plume, skill: Mêlée, damage: 0, speed: 4 }, { name: Masse, skill: Mêlée, damage: 3, speed: 5 }]';
  const sheet = (name) =>
    `name: ${name}\nattributes: { Dextérité: 3, Astuce: 1 }\nskills: { Mêlée: 3 }\nweapons: ${weapons}\n`;
  const table = await tableWith({
    'paravent.yaml': 'system: scion\nhouse-rules:\n  scion:\n    damage-dice: 6 / weapon\n',
    'tous.character.yaml': [sheet('Ana'), sheet('Bob')].join('---\n'),
    'e.encounter.yaml': 'name: E\nsides: { PJ: [Ana], Foes: [Bob] }\n',
  });
  await table.start();
  await table.panel.play({ do: 'join-battle', dice: [10, 2] });
  const [attack, reason] = [offerOf(table, 'attack'), expect.stringMatching(/by zero\. See paravent\.yaml, line 4\.$/)];
  expect([attack.refusal, fieldOf(attack, 'with').value]).toEqual([undefined, 'Masse']);
  expect(greyed(fieldOf(attack, 'with'))).toContainEqual(['Plume', reason]);
});
