// An exchange in one line. It is worded from the events that a viewer may see, and knows no game.
import type { FactEvent, FightEvent, RollEvent } from '../../engine/fight/events';
import type { Fight, FighterId } from '../../engine/fight/fight';
import { narrate } from '../../engine/fight/narrate';
import { groupBy } from '../../text/grouping';
import { t, translate } from '../../text/translate';
import { listFighters } from './fighter-names';

/** The facts of every game that the short account keeps. */
const NOTABLE = [
  'joins',
  'out',
  'back',
  'effect-starts',
  'healed',
  'armor-breaks',
  'breaks-free',
  'covers',
  'prevented',
];
const ENDINGS = ['won', 'drawn', 'over'];
const MOST_SENTENCES = 4;
const MOST_TOTALS = 6;

export interface Hit {
  readonly by?: FighterId;
  readonly target?: FighterId;
  readonly damage: number;
}

export function hitsIn({ rules }: Fight, facts: readonly FactEvent[]): Hit[] {
  return facts.flatMap((fact) => {
    const damage = rules.system.fight.forecasts.blow(fact);
    return damage === undefined ? [] : { by: fact.by, target: fact.target, damage: damage || 0 };
  });
}

/** `74 damage` when every target took as much, and else `74 damage to Garde 1–3, 60 damage to Sergent`. */
function describeHits(fight: Fight, hits: readonly Hit[], targets: readonly (FighterId | undefined)[]): string {
  const taken = Array.from(
    groupBy(hits, ({ target }) => target),
    ([target, own]) => ({
      target,
      damage: own.reduce((sum, { damage }) => sum + damage, 0),
    }),
  );
  const parts = Array.from(
    groupBy(taken, ({ damage }) => damage),
    ([damage, alike]) => ({
      harm: damage === 0 ? t('no damage') : t('{damage} damage', { damage }),
      names: listFighters(
        fight,
        alike.map(({ target }) => target),
      ),
    }),
  );
  const [only, other] = parts;
  if (other || only?.names !== listFighters(fight, targets))
    return parts.map((part) => t('{harm} to {names}', part)).join(', ');
  return taken.length > 1 ? t('{harm} each', only) : only.harm;
}

function describeAttack(
  fight: Fight,
  declared: readonly FactEvent[],
  facts: readonly FactEvent[],
  hits: readonly Hit[],
  outcomes: readonly string[],
): string {
  const { attacks, misses } = fight.rules.system.fight.inBrief;
  const [first] = declared;
  const means = first?.details?.[attacks[first.fact] ?? ''];
  const targets = declared.map(({ target }) => target);
  const names = { by: listFighters(fight, [first?.by]), targets: listFighters(fight, targets) };
  const attack =
    means === undefined || typeof means === 'number'
      ? t('{by} attacks {targets}', names)
      : t('{by} attacks {targets} ({means})', { ...names, means: translate(means) });
  // With several targets, the names would not say whose they are.
  const results = [
    ...(declared.length === 1 ? outcomes : []),
    ...(hits.length > 0 ? [describeHits(fight, hits, targets)] : []),
  ];
  if (results.length > 0) return t('{attack}: {result}.', { attack, result: results.join(', ') });
  return facts.some(({ fact }) => misses.includes(fact)) ? t('{attack}: no hit.', { attack }) : `${attack}.`;
}

/** Several rolls of one kind, such as initiative. */
function describeRolls(fight: Fight, rolls: readonly RollEvent[], label: string): string {
  if (rolls.every(({ roll }) => roll.outcome !== undefined)) {
    const ranked = rolls.toSorted((one, other) => (one.roll.rank ?? 0) - (other.roll.rank ?? 0));
    const results = Array.from(
      groupBy(ranked, ({ roll }) => roll.outcome ?? ''),
      ([outcome, alike]) =>
        t('{attack}: {result}.', {
          attack: outcome,
          result: listFighters(
            fight,
            alike.map(({ by }) => by),
          ),
        }),
    );
    return [`${label}.`, ...results].join(' ');
  }
  const who = (success: boolean): string =>
    listFighters(
      fight,
      rolls.flatMap(({ by, roll }) => (roll.success === success ? by : [])),
    );
  if (rolls.every(({ roll }) => roll.success !== null)) {
    const [won, lost] = [who(true), who(false)];
    const results = [won && t('Success: {names}.', { names: won }), lost && t('Failure: {names}.', { names: lost })];
    return [`${label}.`, ...results.filter(Boolean)].join(' ');
  }
  if (rolls.length > MOST_TOTALS) return t('{label}: {count} rolls.', { label, count: rolls.length });
  const totals = rolls.map(({ by, roll }) => `${listFighters(fight, [by])} (${roll.total})`);
  return t('{attack}: {result}.', { attack: label, result: totals.join(', ') });
}

/** One sentence for facts that differ only by whom they are about. */
function describeAlike(fight: Fight, [first, ...others]: readonly FactEvent[]): string {
  const sentence = narrate(fight, first ? [first] : [])[0]?.text ?? '';
  if (!first || others.length === 0) return sentence;
  const isOneTarget = others.every(({ by, target }) => target === first.target && by !== first.by);
  const about = ({ by, target }: FactEvent): FighterId | undefined => (isOneTarget ? by : (target ?? by));
  const names = listFighters(fight, [first, ...others].map(about));
  if (first.fact === 'out') return t('Out of the fight: {names}.', { names });
  const side = first.fact === 'joins' && first.details?.side;
  if (typeof side === 'string') return t('For {side}: {names}.', { side, names });
  return `${sentence} ${t('The same for {names}.', { names: listFighters(fight, others.map(about)) })}`;
}

/** `events` hold no change of turn. */
export function inBrief(fight: Fight, events: readonly FightEvent[]): string {
  const { attacks, notable, out = [], back = [] } = fight.rules.system.fight.inBrief;
  const facts = events.filter((event) => event.type === 'fact');
  const rolls = events.filter((event) => event.type === 'roll');
  const declared = facts.filter(({ fact }) => Object.hasOwn(attacks, fact));
  const [label, otherLabel] = new Set(rolls.map((roll) => translate(roll.label)));
  const hits = hitsIn(fight, facts);
  const outcomes = rolls.flatMap(({ roll }) => roll.outcome ?? []);

  const head: string[] = [];
  let lead: FactEvent | undefined;
  if (declared.length > 0) head.push(describeAttack(fight, declared, facts, hits, outcomes));
  else if (rolls.length > 1 && label !== undefined && otherLabel === undefined)
    head.push(describeRolls(fight, rolls, label));
  else if (facts.length === 0) head.push(narrate(fight, events)[0]?.text ?? '');
  else lead = facts[0];

  const isKept = ({ fact }: FactEvent): boolean =>
    fact === lead?.fact || [NOTABLE, notable, out, back].some((kept) => kept.includes(fact));
  const saysNothingMore = ({ fact, target }: FactEvent): boolean =>
    fact === 'out' && facts.some((other) => out.includes(other.fact) && other.target === target);
  const alike = groupBy(
    facts.filter((fact) => isKept(fact) && !saysNothingMore(fact)),
    ({ fact, details }) => JSON.stringify([fact, details]),
  );
  const sentences = Array.from(alike.values(), (group) => describeAlike(fight, group));
  const isToldAlready = hits.length === 1 && lead !== undefined && hitsIn(fight, [lead]).length > 0;
  if (declared.length === 0 && hits.length > 0 && !isToldAlready)
    sentences.splice(1, 0, t('Result: {result}.', { result: describeHits(fight, hits, []) }));
  else if (lead && outcomes.length > 0) sentences.splice(1, 0, t('Result: {result}.', { result: outcomes.join(', ') }));
  else if (lead && rolls[0]?.roll.success === false && hits.length === 0) sentences.splice(1, 0, t('The roll fails.'));
  return [
    ...head,
    ...sentences.slice(0, MOST_SENTENCES),
    ...(sentences.length > MOST_SENTENCES ? ['…'] : []),
    ...narrate(
      fight,
      facts.filter(({ fact }) => ENDINGS.includes(fact) && fact !== lead?.fact),
    ).map(({ text }) => text),
  ].join(' ');
}
