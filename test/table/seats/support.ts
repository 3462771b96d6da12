import { tableWith } from '../../support/session';

/** Ana and Bo, who have players, against a guard, in the forum game. Each shoots at 60 for 7, and the guard at 45 for 3. */
export const OUTPOST = {
  'paravent.yaml': 'system: forum-d100',
  'ana.character.yaml': `name: Ana
player: Place 1
life: 20
dodge: 30
skills: { Tir: 60 }
weapons: [{ name: Arc, skill: Tir, damage: 7, range: ranged }]
counters: { Flèches: 12 }
items: [{ name: Potion, count: 2, heals: 5 }]
notes: Rien.
secrets: Fille du roi.
`,
  'bo.character.yaml':
    'name: Bo\nplayer: Place 2\nlife: { current: 10, max: 20 }\nskills: { Tir: 60 }\nweapons: [{ name: Arc, skill: Tir, damage: 7, range: ranged }]\n',
  'garde.character.yaml':
    'name: Garde\nlife: 20\nskills: { Tir: 45 }\nweapons: [{ name: Fronde, skill: Tir, damage: 3, range: ranged }]\n',
  'e.encounter.yaml': 'name: E\nsides: { PJ: [Ana, Bo], Foes: [{ character: Garde, position: 2 }] }\n',
};

/** A table with both players seated. Each of the host's dice gives `table.face`. */
export async function seated(files = {}) {
  const table = await tableWith({ ...OUTPOST, ...files });
  table.face = 1;
  table.dice = { roll: (count) => Array.from({ length: count }, () => table.face) };
  table.played = () => table.session.fights.current.journal.entries.map(({ command }) => command);
  table.waiting = () => table.panel.shown.waiting;
  table.decide = (action, index = 0) => table.panel.ask('waiting', { id: table.waiting().list[index].id, action });
  return { table, ana: await table.openSeat('Ana'), bo: await table.openSeat('Bo', 'fr') };
}

export function cardOf(page, name) {
  return (page.shown.view ?? page.shown).fight.fighters.find((card) => card.name === name);
}

export function lifeOf(page, name) {
  return cardOf(page, name).details.gauges[0].value;
}
