import type { Command } from 'commander';
import { seededDice } from '../engine/dice/dice';
import { startFight } from '../engine/fight/decide';
import type { FightEvent } from '../engine/fight/events';
import { outcomeOf, present, type Fight, type Fighter } from '../engine/fight/fight';
import { narrate, type Line } from '../engine/fight/narrate';
import { playScript } from '../engine/fight/script';
import { Journal } from '../table/journal/journal';
import { notesOf } from '../table/view/line-up';
import { nameOf } from '../table/view/lookup';
import { gaugeFigure, gaugeViews } from '../table/view/vitals';
import { translate, t } from '../text/translate';
import { loadEncounter } from './load';
import { wholeNumber } from './options';
import { saveFight } from './save-fight';
import { defaultsNote, Exit, print, printJson, type Terminal } from './terminal';

interface Options {
  readonly name?: string;
  readonly seed?: number;
  readonly save?: string;
  readonly json?: boolean;
}

function logLine({ kind, text, breakdown, defaults }: Line): string {
  if (kind === 'turn') return `\n${text}`;
  return `  ${text}${breakdown === undefined ? '' : `  (${breakdown})`}${defaults.length > 0 ? ' *' : ''}`;
}

function fighterLine({ rules }: Fight, fighter: Fighter): string {
  const state = [
    ...gaugeViews(rules, fighter).map((view) => `${view.label} ${gaugeFigure(view)}`),
    ...fighter.effects.map(({ name }) => translate(name)),
    ...(fighter.out ? [t('out')] : []),
  ];
  return t('{by}: {label}', { by: `${fighter.name} (${fighter.side})`, label: state.join(', ') });
}

function account(fight: Fight, events: readonly FightEvent[]): string {
  const lines = narrate(fight, events);
  const footnote = defaultsNote([...new Set(lines.flatMap(({ defaults }) => defaults))]).map((note) => `\n* ${note}`);
  const next = outcomeOf(fight) ? [] : [fight.rules.system.fight.prompt(fight)];
  return [
    ...lines.map(logLine),
    ...footnote,
    '',
    ...present(fight).map((fighter) => fighterLine(fight, fighter)),
    ...next,
  ].join('\n');
}

function summary(fight: Fight, events: readonly FightEvent[]): object {
  const outcome = outcomeOf(fight);
  const awaited = outcome ? undefined : fight.rules.system.fight.waitingFor(fight);
  return {
    fighters: present(fight).map(({ id, name, side, out, gauges, effects }) => ({
      ...{ id, name, side, out, ...gauges },
      // Said again, since a user's counter may bear one of these names.
      ...{ id, name, side, out },
      effects: effects.map((effect) => ({ ...effect, name: translate(effect.name) })),
    })),
    turn: fight.turn,
    over: outcome !== undefined,
    winner: outcome?.winner ?? null,
    waitingFor: awaited?.name ?? null,
    events,
  };
}

async function play(terminal: Terminal, file: string, { name, seed, save, json }: Options): Promise<void> {
  const { sheet, rules, entrants, source, steps } = await loadEncounter(terminal, file, name);
  const start = startFight(rules, entrants);
  if (start.refusal) throw new Exit(1, `${file}: ${start.refusal.message}`);
  const script = steps.map(({ command }) => command);
  const played = playScript(start.fight, script, source, seed === undefined ? undefined : seededDice(seed));
  if (save !== undefined) {
    const journal = Journal.ofSteps({ title: nameOf(sheet), rules, events: start.events }, played.steps);
    journal.goTo(played.steps.length);
    await saveFight(terminal, save, { journal, marks: { encounter: notesOf(sheet) } });
  }
  const events = [...start.events, ...played.steps.flatMap((step) => step.events)];
  const refused = played.refused && {
    line: steps[played.refused.index]?.line,
    message: played.refused.refusal.message,
  };
  if (json) printJson(terminal.stdout, { ...summary(played.fight, events), refused, stopped: played.halted });
  else print(terminal.stdout, account(played.fight, events));
  if (played.halted !== undefined) print(terminal.stderr, played.halted);
  if (refused) throw new Exit(1, `${file}:${refused.line ?? 1}: ${refused.message}`);
}

export function addPlay(program: Command, terminal: Terminal): void {
  program
    .command('play')
    .description(t("play an encounter's script"))
    .argument('<encounter>', t('an encounter file'))
    .option('--name <name>', t('which sheet, in a file that holds several'))
    .option(
      '--seed <n>',
      t('roll the dice that the script does not give, the same each time, and let automatic fighters play'),
      wholeNumber,
    )
    .option('--save <file>', t('write the fight to this file, whose name should end in .fight.jsonl'))
    .option('--json', t('print JSON'))
    .action((file: string, options: Options) => play(terminal, file, options));
}
