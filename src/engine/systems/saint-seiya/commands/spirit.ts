import { sameName } from '../../../../text/names';
import { msg, t, type Label } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import { addEffects } from '../../../effects/lifetime';
import type { Actor } from '../../../fight/command';
import { activeFighters, fighterAt } from '../../../fight/fight';
import { picksFirst } from '../../../fight/choice-param';
import type { Character } from '../../../game';
import { LIFE } from '../../../sheet/gauge-names';
import { gauge } from '../../../sheet/state';
import { rollAlone } from '../fight/contest';
import { whileGrappled } from '../fight/hold';
import { actors, currentAction, playAction } from '../fight/turn';
import { command, param, type SaintSeiya } from '../game';
import { COSMOS, hasSeventhSense } from '../sheet/stats';
import { effortParams } from './params';

export const pray = command({
  label: msg('Pray'),
  help: msg('One action: Psychisme + Prière against 15. The game master picks what it brings.'),
  tier: 'more',
  who: actors,
  needs: ['act'],
  refusal: whileGrappled,
  params: effortParams(currentAction),
  play(referee, by, effort) {
    rollAlone(referee, { by: by.id, means: 'prayer', action: playAction(referee, by), ...effort });
  },
});

interface Gift {
  readonly kind: 'life' | 'cosmos' | 'attribute' | 'other';
  readonly label: Label;
  /** The amount filled in for the game master: Paravent's suggestion, not the game's. */
  readonly usual: number;
}

function gifts({ fight, by }: Actor<SaintSeiya>): { value: string; label: Label; item: Gift }[] {
  const attributes = [...fight.rules.prepare(by.character).traits.values()].filter(({ kind }) => kind === 'attribute');
  const all: [string, Gift][] = [
    ['life', { kind: 'life', label: LIFE, usual: 50 }],
    ['cosmos', { kind: 'cosmos', label: COSMOS, usual: 25 }],
    ...attributes.map(({ name }): [string, Gift] => [name, { kind: 'attribute', label: name, usual: 2 }]),
    ['other', { kind: 'other', label: msg('Something else'), usual: 0 }],
  ];
  return all.map(([value, item]) => ({ value, label: item.label, item }));
}

/** A skill may be called `Cosmos`, and is no gift. */
function isOtherGift(given: string, { sheet }: Character): boolean {
  const attributes = Object.keys(sheet.attributes ?? {});
  return picksFirst(given, ['life', 'cosmos'], attributes) || !attributes.some((name) => sameName(name, given));
}

export const grant = command({
  label: msg('Grant the prayer'),
  help: msg('Picks the effect. With no amount: 50 life, 25 Cosmos, or +2 to the attribute.'),
  player: false,
  who: (fight) => (fight.board.heard === null ? [] : [fighterAt(fight, fight.board.heard)]),
  params: {
    gift: param.choice({
      label: msg('Effect'),
      refersTo: 'trait',
      meansOther: isOtherGift,
      options: gifts,
      initial: () => 'life',
    }),
    amount: param.optionalNumber({ label: msg('Amount') }),
    turns: param.optionalNumber({ label: msg('Turns'), min: 1, advanced: true }),
    text: param.optionalText({ label: msg('Note'), advanced: true }),
  },
  play(referee, by, { gift: { kind, label, usual }, amount, turns, text }) {
    const value = amount ?? usual;
    referee.setBoard({ heard: null });
    referee.tell('granted', { by, details: { gift: text ?? label } });
    if (kind === 'life' || kind === 'cosmos') referee.moveGauge(by, kind, value);
    if (kind === 'attribute' && typeof label === 'string') {
      addEffects(referee, by, [
        { name: msg('Prayer'), traits: { [label]: value }, stacks: true, ...(turns !== null && { turns }) },
      ]);
    }
  },
});

function psychicLimit({ fight, by }: Actor<SaintSeiya>): number {
  return hasSeventhSense(fight.rules, by) ? Infinity : Math.max(0, prepared(fight.rules, by).formula('psychic-limit'));
}

export const psychic = command({
  label: msg('Telepathy or telekinesis'),
  help: msg('Uses an action and some Cosmos. The game master says what it does.'),
  tier: 'more',
  who: actors,
  needs: ['act'],
  refusal: whileGrappled,
  params: {
    power: param.choice<'telepathy' | 'telekinesis'>({
      label: msg('Power'),
      player: true,
      options: () => [
        { value: 'telepathy', label: msg('Telepathy'), item: 'telepathy' },
        { value: 'telekinesis', label: msg('Telekinesis'), item: 'telekinesis' },
      ],
    }),
    cosmos: param.number({
      label: COSMOS,
      player: true,
      max: (actor) => Math.min(psychicLimit(actor), gauge(actor.by, 'cosmos')),
    }),
  },
  play(referee, by, { power, cosmos: points }) {
    playAction(referee, by);
    referee.tell(power, {
      by,
      details: { points },
      rules: hasSeventhSense(referee.rules, by) ? [] : ['psychic-limit'],
    });
    referee.moveGauge(by, 'cosmos', -points);
  },
});

export const seventhSense = command({
  label: msg('Touch the Seventh Sense'),
  help: msg('Gives the Seventh Sense for some turns, or for the whole fight when no number is given.'),
  tier: 'gm',
  who: activeFighters,
  refusal: ({ fight, by }) =>
    hasSeventhSense(fight.rules, by) ? t('{name} already has the Seventh Sense.', { name: by.name }) : undefined,
  params: { turns: param.optionalNumber({ label: msg('Turns'), min: 1 }) },
  play(referee, by, { turns }) {
    addEffects(referee, by, [{ name: msg('Seventh Sense'), kind: 'seventh-sense', ...(turns !== null && { turns }) }]);
  },
});
