import { msg, t } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import type { Actor } from '../../../fight/command';
import { activeFighters, present, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { itemsOf } from '../../../sheet/items';
import { gauge, missing } from '../../../sheet/state';
import type { Rest } from '../../../system';
import { useItem } from '../../../techniques/outcome';
import { itemParam, patientParam } from '../../../techniques/params';
import { rollAlone } from '../fight/contest';
import { whileGrappled } from '../fight/hold';
import { RESTS } from '../fight/rests';
import { actors, currentAction, playAction } from '../fight/turn';
import { command, param, type SaintSeiya } from '../game';
import { restObstacle } from '../sheet/stats';
import { effortParams } from './params';

const LIFE_PER_COSMOS = 5;

function burnable({ by }: Pick<Actor<SaintSeiya>, 'by'>): number {
  return Math.min(Math.floor(gauge(by, 'life') / LIFE_PER_COSMOS), missing(by, 'cosmos'));
}

function burnLife(referee: Referee<SaintSeiya>, by: Fighter<SaintSeiya>, points: number): void {
  const life = points * LIFE_PER_COSMOS;
  referee.tell('burns', { by, details: { life, points }, rules: ['burn-life'] });
  referee.moveGauge(by, 'life', -life);
  referee.moveGauge(by, 'cosmos', points);
}

const onlyResting = ({ fight }: Actor<SaintSeiya>): boolean => fight.rules.get('burn-life') === 'resting';

export const rest = command({
  label: msg('Rest'),
  help: msg('Uses an action to recover Cosmos or life, never both.'),
  who: actors,
  needs: ['act'],
  refusal: whileGrappled,
  params: {
    restore: param.choice<Rest<SaintSeiya>>({
      label: msg('Recover'),
      player: true,
      options: () => RESTS.map((item) => ({ value: item.gauge, label: item.label, item })),
      initial: () => 'cosmos',
      refusal: ({ fight, by }, restored) => restObstacle(fight.rules, by, restored.gauge),
    }),
    burn: param.number({ label: msg('Cosmos bought with life'), player: true, max: burnable, shown: onlyResting }),
  },
  play(referee, by, { restore, burn }) {
    playAction(referee, by);
    referee.tell('rests', { by });
    referee.moveGauge(by, restore.gauge, restore.points(referee.rules, by));
    // No life is burned for Cosmos that the rest has just brought back.
    const points = Math.min(burn, burnable({ by }));
    if (points > 0) burnLife(referee, by, points);
  },
});

export const burn = command({
  label: msg('Burn life'),
  help: msg('5 life buys 1 Cosmos. It takes no action.'),
  tier: 'gm',
  player: true,
  afterFight: false,
  who: activeFighters,
  refusal(actor) {
    if (onlyResting(actor)) return t('The house rule “burn-life” allows it only while resting.');
    return burnable(actor) > 0
      ? undefined
      : t('{name} lacks no Cosmos, or has no life to burn.', { name: actor.by.name });
  },
  params: {
    cosmos: param.number({ label: msg('Cosmos bought with life'), player: true, min: 1, initial: 1, max: burnable }),
  },
  play: (referee, by, { cosmos }) => burnLife(referee, by, cosmos),
});

function untrained({ fight, by }: Actor<SaintSeiya>): string | undefined {
  return prepared(fight.rules, by).score('medicine') > 0
    ? undefined
    : t('{name} does not have Médecine.', { name: by.name });
}

export const medicine = command({
  label: msg('Medicine'),
  help: msg('Uses an action to heal oneself or another, even one who is out.'),
  tier: 'more',
  who: actors,
  needs: ['act'],
  refusal: (actor) => untrained(actor) ?? whileGrappled(actor),
  params: {
    target: param.fighter({
      label: msg('Target'),
      player: true,
      among: ({ fight }) => present(fight),
      initial: ({ by }) => by.name,
    }),
    ...effortParams(currentAction),
  },
  play(referee, by, { target, ...effort }) {
    rollAlone(referee, {
      by: by.id,
      means: 'medicine',
      action: playAction(referee, by),
      patient: target.id,
      ...effort,
    });
  },
});

export const use = command({
  label: msg('Use an item'),
  help: msg('Uses an action and one of an item, on oneself or another. It takes no roll.'),
  who: actors,
  needs: ['act'],
  relevant: ({ by }) => itemsOf(by.character).length > 0,
  refusal: whileGrappled,
  params: { item: itemParam<SaintSeiya>(), target: patientParam<SaintSeiya>() },
  play(referee, by, { item, target }) {
    playAction(referee, by);
    useItem(referee, by, item, target);
  },
});
