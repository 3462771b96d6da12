import { readdirSync, readFileSync } from 'node:fs';
import { tableWith } from '../../support/session';

export function fixture(folder) {
  const names = readdirSync(`test/fixtures/${folder}`);
  return Object.fromEntries(names.map((name) => [name, readFileSync(`test/fixtures/${folder}/${name}`, 'utf8')]));
}

/** A table whose characters are called by name. Each action gives the summary that is shown, or the refusal. */
export async function keptUp(files) {
  const table = await tableWith(files);
  const view = (name) => table.panel.shown.sheets.find((sheet) => sheet.name === name);
  const who = (name) => ({ sheet: view(name).key, name });
  const send = async (type, request) =>
    (await table.panel.send(type, request)).refusal ?? table.session.sheetEdits.last()?.summary;
  return Object.assign(table, {
    view,
    who,
    send,
    gauges: (name) => Object.fromEntries(view(name).drawn.gauges.map(({ key, value }) => [key, value])),
    conditions: (name) => view(name).drawn.effects.map((effect) => effect.name),
    track: (name) => view(name).drawn.track.reduce((signs, { mark }) => signs + (mark?.sign ?? '.'), ''),
    logged: () => table.panel.shown.rolls.map(({ lines }) => lines[0].text),
    type: (name, gauge, typed) => send('typeOnGauge', { who: who(name), gauge, typed }),
    add: (name, condition, secret = false) => send('addCondition', { who: who(name), condition, secret }),
    end(name, index = 0) {
      const { name: shown, terms, secret } = view(name).drawn.effects[index];
      return send('endCondition', { who: who(name), condition: { name: shown, terms, secret } });
    },
    use: (name, item, on = name, dice = undefined) => send('useItem', { who: who(name), item, on: who(on), dice }),
    give: (name, item, to, count = 1) => send('giveItem', { who: who(name), item, count, to: who(to) }),
    cast: (name, technique, on, more = {}) =>
      send('useTechnique', { who: who(name), technique, on: on.map(who), ...more }),
    rest: (names, gauge) => send('restOneAction', { who: names.map(who), gauge }),
  });
}

export const temple = () => keptUp(fixture('temple'));

/** Characters of the forum game, in one file. */
export const forum = (...sheets) =>
  keptUp({ 'paravent.yaml': 'system: forum-d100', 'c.character.yaml': sheets.join('---\n') });
