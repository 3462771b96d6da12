// What the panel says of tactics: the automatic move that is due, advice for anyone, and one answer for many.
import type { Dice } from '../../engine/dice/dice';
import type { Command, Offer } from '../../engine/fight/command';
import { commandNamed, decide, offers } from '../../engine/fight/decide';
import type { Field } from '../../engine/fight/fields';
import { isPending, type Fight, type Fighter } from '../../engine/fight/fight';
import { tacticHelp, tacticNamed } from '../../engine/fight/tactic-names';
import { unlessRefused } from '../../engine/refusal';
import { interjectionOf, tacticalCommand } from '../../engine/simulation/automatic';
import { t, translate } from '../../text/translate';

/** Why the automatic move that is due has not been played. */
export type Wait =
  | { readonly for: 'resume' | 'second-chance' | 'dice' | 'player'; readonly reason?: undefined }
  | { readonly for: 'stopped'; readonly reason: string };

export interface AutomaticView {
  readonly paused: boolean;
  /** The move that is due, in words. With no `wait`, moves are being played. */
  readonly next?: string;
  readonly wait?: Wait;
}

export interface Advice {
  /** The tactic's name, and how it plays. */
  readonly tactic: string;
  readonly text: string;
  /** Absent when the fighter has nothing to decide now. */
  readonly command?: Command;
}

function describeArgument(field: Field, value: unknown): string[] {
  if (!value || (field.advanced && field.type === 'choice' && value === field.value)) return [];
  if (field.type === 'flag') return [field.label];
  const options = 'options' in field ? field.options : [];
  const values = [value]
    .flat()
    .map(String)
    .map((one) => options.find((option) => option.value === one)?.label ?? one);
  return [t('{label}: {result}', { label: field.label, result: values.join(', ') })];
}

/** A command in the words of the row that would give it: `Garde 2: Attack · Target: Orsane · Cosmos: 5`. */
export function describeCommand(fight: Fight, command: Command): string {
  const rule = commandNamed(fight.rules.system.fight, command.do);
  const by = fight.fighters.find(({ name, removed }) => name === command.by && !removed);
  const offer = rule
    ?.offers(command.do, { fight }, by?.id)
    .find((one) => Object.entries(one.command).every(([key, preset]) => (command[key] ?? preset) === preset));
  const parts = [
    translate(rule?.label ?? command.do),
    ...(offer?.variant === undefined ? [] : [offer.variant]),
    ...(offer?.fields.flatMap((field) => describeArgument(field, command[field.key])) ?? []),
  ];
  return by ? t('{label}: {result}', { label: by.name, result: parts.join(' · ') }) : parts.join(' · ');
}

/** What a fighter's tactic would do now, whoever plays it. */
export function adviceFor(fight: Fight, fighter: Fighter, dice: Dice): Advice {
  const { system } = fight.rules;
  const name = tacticNamed(system, fighter.tactic);
  const tactic = t('Tactic “{name}”: {help}', { name, help: translate(tacticHelp(system, name)) });
  const mayAct =
    system.fight.waitingFor(fight) === fighter ||
    (!isPending(fight) &&
      offers(fight, { tiers: ['main'], fighter: fighter.id }).some((offer) => offer.fighter !== null));
  const command = [
    () => (mayAct ? tacticalCommand(fight, fighter, dice) : undefined),
    () => interjectionOf(fight, fighter),
  ]
    .map(unlessRefused)
    .find((one) => one && !decide(fight, one, dice).refusal);
  if (!command) return { tactic, text: t('{name} has nothing to decide just now.', { name: fighter.name }) };
  return { tactic, text: describeCommand(fight, command), command };
}

/** Among a target's offers, the answers that need nothing of its own, and so may suit the other targets. */
export function commonAnswers({ rules }: Fight, target: Fighter, all: readonly Offer[]): Offer[] {
  const { outlooks } = rules.system.fight.forecasts;
  return all.filter(({ fighter, command, fields, refusal }) => {
    const outlook = outlooks[command.do];
    const isOwn = 'technique' in command || fields.some((field) => field.key === 'technique' && field.value !== null);
    return (
      fighter === target.id &&
      refusal === undefined &&
      typeof outlook === 'object' &&
      outlook.goal === 'avoid' &&
      !isOwn
    );
  });
}
