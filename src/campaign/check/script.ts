import { seededDice } from '../../engine/dice/dice';
import type { CharacterSource } from '../../engine/fight/command';
import { commandNamed, startFight } from '../../engine/fight/decide';
import type { Fight } from '../../engine/fight/fight';
import { playScript, setUpLength } from '../../engine/fight/script';
import type { Character } from '../../engine/game';
import { unlessRefused } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { rested } from '../../engine/sheet/meters';
import type { CharacterState } from '../../engine/sheet/state';
import { automaticCommand } from '../../engine/simulation/automatic';
import { t } from '../../text/translate';
import { fieldToward, headOf, type WrittenValue } from '../fields';
import { brief, finding, type Finding } from '../findings';
import { lineAround } from '../ranges';
import type { Sheet } from '../sheet';
import type { CheckContext, Encounter } from './result';
import { scriptWarnings } from './script-warnings';

function isWorn(rules: Ruleset, fighter: CharacterState): boolean {
  const { gauges } = rested(rules, fighter);
  return fighter.meters.some(({ key }) => gauges[key] !== fighter.gauges[key]);
}

/** The entries such as `Melee (Swords)`, if the script gets past its refused step once Melee counts as 0 beside them. */
function notedTraitsBehind({ rules, entrants, source, steps }: Encounter, refusedAt: number): string[] {
  const names = new Set<string>();
  const untrained = (character: Character): Character => {
    const sheet = { ...character.sheet };
    for (const { noted, kind, key, name } of rules.prepare(character).traits.values()) {
      if (!noted) continue;
      const list = kind === 'attribute' ? 'attributes' : 'skills';
      sheet[list] = { ...sheet[list], [key]: 0 };
      names.add(name);
    }
    return { ...character, sheet };
  };
  const start = startFight(
    rules,
    entrants.map((entrant) => ({ ...entrant, character: untrained(entrant.character) })),
  );
  if (start.refusal) return [];
  const named: CharacterSource['named'] = (name) => {
    const character = source.named(name);
    return character && untrained(character);
  };
  const commands = steps.slice(0, refusedAt + 1).map(({ command }) => command);
  return playScript(start.fight, commands, { ...source, named }).refused ? [] : [...names];
}

function waitsForTactic(fight: Fight): boolean {
  return unlessRefused(() => automaticCommand(fight, seededDice(0))) !== undefined;
}

function play({ file }: Sheet, root: WrittenValue, encounter: Encounter, context: CheckContext): Finding[] {
  const { rules, entrants, source, steps } = encounter;
  const start = startFight(rules, entrants);
  if (start.refusal) return [finding('game-rule', headOf(fieldToward(root, ['sides'])), start.refusal.message)];
  if (steps.length === 0 || context.lacksHouseRules(rules.system.id)) return [];
  // A step may bring in any character of the campaign.
  const watched = { ...source, names: () => (context.watchEverything(), source.names()) };
  const commands = steps.map(({ command }) => command);
  const played = playScript(start.fight, commands, watched);
  const { refused } = played;
  const warnings = scriptWarnings(root, start.fight, played);
  // What an automatic fighter does depends on the dice, so the rest can only be checked by playing it with a seed.
  if (!refused || (refused.index >= setUpLength(start.fight, commands) && waitsForTactic(played.fight)))
    return warnings;
  const { range } = fieldToward(root, ['script', refused.index]);
  const firstLine = { start: range.start, end: Math.min(range.end, lineAround(file.text, range.start).end) };
  const { message } = refused.refusal;
  const noted = notedTraitsBehind(encounter, refused.index);
  if (noted.length > 0) {
    // Such a script has validated, so this is only a warning.
    const cause = t('It would play if these did not count as the game’s own traits: {names}.', {
      names: brief(noted.join(', ')),
    });
    return [...warnings, { ...finding('refused-step', firstLine, `${message} ${cause}`), severity: 'warning' }];
  }
  const hint = start.fight.fighters.some((fighter) => isWorn(encounter.rules, fighter))
    ? [
        t(
          'A script starts from the sheets as they are now, and some are hurt or spent. “rested: true” starts them afresh.',
        ),
      ]
    : [];
  return [...warnings, finding('refused-step', firstLine, [message, ...hint].join(' '))];
}

/** The encounter as it plays when a copy keeps a number that makes another fighter's name, if that can happen. */
function keepingNumbers(encounter: Encounter): Encounter | undefined {
  const { rules, entrants, steps } = encounter;
  const adds = new Set(
    steps.filter(({ command }) => commandNamed(rules.system.fight, command.do)?.keys.includes('keep-numbers')),
  );
  const names = [
    ...entrants.map(({ name, character }) => name ?? character.sheet.name),
    ...[...adds].map(({ command }) => command.name ?? command.character),
  ];
  if (!names.some((name) => typeof name === 'string' && /\d$/.test(name))) return undefined;
  return {
    ...encounter,
    entrants: entrants.map((entrant) => ({ ...entrant, keepNumbers: true })),
    steps: steps.map((step) =>
      adds.has(step) ? { ...step, command: { ...step.command, 'keep-numbers': true } } : step,
    ),
  };
}

/** Starts the fight and plays its script. A script that was written for the other numbering of copies keeps it. */
export function checkScript(
  sheet: Sheet,
  root: WrittenValue,
  encounter: Encounter,
  context: CheckContext,
): { findings: Finding[]; encounter: Encounter } {
  const isRefusal = ({ code }: Finding): boolean => code === 'refused-step';
  const findings = play(sheet, root, encounter, context);
  const refused = findings.find(isRefusal);
  const other = refused && keepingNumbers(encounter);
  const otherFindings = other && play(sheet, root, other, context);
  if (!otherFindings || otherFindings.some(isRefusal)) return { findings, encounter };
  const message = t(
    'This step plays only if a copy’s number takes the name of another fighter, so it is left that way. Give that fighter a “name” that does not end in a number.',
  );
  return { findings: [...otherFindings, finding('doubtful-value', refused.range, message)], encounter: other };
}
