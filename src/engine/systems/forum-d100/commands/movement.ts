import { sameName } from '../../../../text/names';
import { msg, t, translate } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import { concludeEscape, isHeld, nothingHolds, whileHeld } from '../../../effects/hold';
import { present } from '../../../fight/fight';
import { inaction } from '../fight/hindrances';
import { distance, wayTo } from '../fight/line';
import { acting, actionTerms, endAction } from '../fight/turn';
import { command, param } from '../game';
import { aim, modifier } from './params';

const LINE_LENGTH = 1_000_000;

const DIRECTIONS = [
  { value: 'closer', label: msg('Closer'), item: 'closer' },
  { value: 'away', label: msg('Away'), item: 'away' },
] as const;

export const move = command({
  label: msg('Move'),
  help: msg('Spends the turn on one step along the line, closer to someone or away.'),
  who: acting,
  needs: ['move'],
  refusal: ({ fight, by }) => inaction(fight.rules, by) ?? whileHeld(fight.rules, by),
  variants: () => DIRECTIONS.map(({ value, label }) => ({ label: translate(label), preset: { direction: value } })),
  params: {
    direction: param.choice({ label: msg('Direction'), player: true, options: () => DIRECTIONS }),
    target: aim(({ by, given }, target) =>
      distance(by, target) === 0 && sameName(String(given?.direction), 'closer')
        ? t('{name} is already at melee reach of {target}.', { name: by.name, target: target.name })
        : undefined,
    ),
  },
  play(referee, by, { direction, target }) {
    const { fight, rules } = referee;
    const length = Math.max(0, prepared(rules, by).formula('move-length'));
    const steps = direction === 'closer' ? Math.min(length, distance(by, target)) : -length;
    referee.setStatus(by, { position: by.status.position + steps * wayTo(fight, by, target) });
    const details = { distance: distance(by, target) };
    referee.tell(`moves-${direction}`, { by, target, details, rules: ['move-length'] });
    endAction(referee, by);
  },
});

export const escape = command({
  label: msg('Break free'),
  help: msg('Spends the turn on a d100 to end the effects that hold the fighter.'),
  who: acting,
  relevant: ({ fight, by }) => isHeld(fight.rules, by),
  refusal: (actor) => inaction(actor.fight.rules, actor.by) ?? nothingHolds(actor),
  params: { modifier },
  play(referee, by, args) {
    const request = { expression: referee.rules.expression('escape-roll'), terms: actionTerms(by, args.modifier) };
    const isFree = referee.roll(by, msg('Break free'), request, ['escape-roll']).success !== false;
    concludeEscape(referee, by, isFree, ['held']);
    endAction(referee, by);
  },
});

export const place = command({
  tier: 'gm',
  subject: 'target',
  label: msg('Set the position'),
  help: msg("Puts a fighter anywhere on the line. One step is one turn's distance."),
  who: present,
  params: {
    position: param.number({
      label: msg('Position'),
      min: -LINE_LENGTH,
      max: LINE_LENGTH,
      initial: ({ by }) => by.status.position,
    }),
  },
  play(referee, target, { position }) {
    referee.setStatus(target, { position });
    referee.tell('placed', { target, details: { position } });
  },
});
