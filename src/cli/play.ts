import type { Command } from 'commander';
import { startFight } from '../engine/fight/decide';
import type { FightEvent } from '../engine/fight/events';
import { outcomeOf, present, type Fight, type Fighter } from '../engine/fight/fight';
import { narrate, type Line } from '../engine/fight/narrate';
import { playScript } from '../engine/fight/script';
import { gauge } from '../engine/sheet/state';
import { translate, t } from '../text/translate';
import { loadEncounter } from './load';
import { defaultsNote, Exit, print, printJson, type Terminal } from './terminal';

function logLine({ kind, text, breakdown, defaults }: Line): string {
  if (kind === 'turn') return `\n${text}`;
  return `  ${text}${breakdown === undefined ? '' : `  (${breakdown})`}${defaults.length > 0 ? ' *' : ''}`;
}

function fighterLine(fighter: Fighter): string {
  const state = [
    ...fighter.meters.map(({ key, label, max }) => `${translate(label)} ${gauge(fighter, key)} / ${max}`),
    ...fighter.effects.map(({ name }) => translate(name)),
    ...(fighter.out ? [t('out')] : []),
  ];
  return t('{by}: {label}', { by: `${fighter.name} (${fighter.side})`, label: state.join(', ') });
}

function account(fight: Fight, events: readonly FightEvent[]): string {
  const lines = narrate(fight, events);
  const footnote = defaultsNote([...new Set(lines.flatMap(({ defaults }) => defaults))]).map((note) => `\n* ${note}`);
  const next = outcomeOf(fight) ? [] : [fight.rules.system.fight.prompt(fight)];
  return [...lines.map(logLine), ...footnote, '', ...present(fight).map(fighterLine), ...next].join('\n');
}

function summary(fight: Fight, events: readonly FightEvent[]): object {
  const outcome = outcomeOf(fight);
  return {
    fighters: present(fight).map(({ id, name, side, out, gauges, effects }) => ({
      ...{ id, name, side, out, ...gauges },
      effects: effects.map((effect) => ({ ...effect, name: translate(effect.name) })),
    })),
    turn: fight.turn,
    over: outcome !== undefined,
    winner: outcome?.winner ?? null,
    events,
  };
}

export function addPlay(program: Command, terminal: Terminal): void {
  program
    .command('play')
    .description(t("play an encounter's script"))
    .argument('<encounter>', t('an encounter file'))
    .option('--name <name>', t('which sheet, in a file that holds several'))
    .option('--json', t('print JSON'))
    .action(async (file: string, options: { name?: string; json?: boolean }) => {
      const { rules, entrants, source, steps } = await loadEncounter(terminal, file, options.name);
      const start = startFight(rules, entrants);
      if (start.refusal) throw new Exit(1, `${file}: ${start.refusal.message}`);
      const played = playScript(
        start.fight,
        steps.map(({ command }) => command),
        source,
      );
      const events = [...start.events, ...played.steps.flatMap((step) => step.events)];
      const refused = played.refused && {
        line: steps[played.refused.index]?.line,
        message: played.refused.refusal.message,
      };
      if (options.json) printJson(terminal.stdout, { ...summary(played.fight, events), refused });
      else print(terminal.stdout, account(played.fight, events));
      if (refused) throw new Exit(1, `${file}:${refused.line ?? 1}: ${refused.message}`);
    });
}
