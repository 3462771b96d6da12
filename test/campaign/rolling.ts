import { applyEdits } from '../../src/campaign/ranges';
import { startFight } from '../../src/engine/fight/decide';
import { playScript } from '../../src/engine/fight/script';
import { LanguageService } from '../../src/language/service';
import { campaignOf, sampleFiles } from '../support/campaign';

export const HEROES = { 'saint-seiya': 'Aethys', scion: 'Maëlle', saga: 'Ilan', 'forum-d100': 'Lysandre' };

/** A game's sample sheets, with `files` beside them. */
export const samples = (system, files) =>
  campaignOf({ 'paravent.yaml': `system: ${system}\n`, ...sampleFiles(system), ...files });

/** The encounter `e`, where a character fights its double, Bo. */
export const encounter = (name, ...steps) =>
  `name: e\nsides: {A: [${name}], B: [{character: ${name}, name: Bo}]}\nscript:\n${steps.map((step) => `  - ${step}\n`).join('')}`;

export function lensesIn({ library }, path = 'n.md') {
  const service = new LanguageService(library);
  return service.lenses(service.campaignFile(`/campaign/${path}`), 'all');
}

/** The encounter `e` after its script. */
export function played({ campaign, sheet }) {
  const { rules, entrants, steps, source } = campaign.encounter(sheet('e'));
  const start = startFight(rules, entrants);
  if (start.refusal) throw start.refusal;
  const script = playScript(
    start.fight,
    steps.map(({ command }) => command),
    source,
  );
  const rolls = script.steps.flatMap(({ events }) =>
    events.flatMap((event) => (event.type === 'roll' ? event.roll : [])),
  );
  return { ...script, rolls, names: script.fight.fighters.map(({ name }) => name) };
}

/** Applies a fix, and gives the file's new text. */
export function fixed(open, path, fix = open.findings(path)[0].fixes[0]) {
  const text = applyEdits(open.file(path).text, fix.edits);
  open.library.set(`/campaign/${path}`, text);
  return text;
}
