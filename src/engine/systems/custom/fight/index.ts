import { msg } from '../../../../text/translate';
import type { FightRules } from '../../../fight/fight-rules';
import { commandsOf } from '../commands';
import { upkeep } from '../commands/support';
import type { Rulebook } from '../file/rulebook';
import type { Custom } from '../game';
import { FACTS } from './facts';
import { forecastsOf } from './forecasts';
import { settle } from './settle';
import { tactics } from './tactics';
import { actorOf, canStillAct, unranked, waitingFor } from './turn';
import { notes, prompt, timeline } from './view';

/** Whether a roll's outcome depends on the other side's sheet, so that its odds would give that sheet away. */
function readsOpponent(book: Rulebook): boolean {
  const read = (of: string, rolls: Rulebook['attack'][]): boolean =>
    rolls.some((roll) => roll && book.meaningsIn(roll).some((meaning) => meaning.of === of));
  return book.reactions.length === 0 || read('target', [book.attack]) || read('attacker', [...book.reactions]);
}

export function fightOf(book: Rulebook): FightRules<Custom> {
  return {
    clock: { heading: msg('Turn {turn}'), unit: msg('Turns'), limit: 50 },
    openingBoard: { acted: [], blows: [] },
    commands: commandsOf(book),
    facts: FACTS,
    inBrief: {
      attacks: { attacks: 'weapon' },
      misses: ['misses', 'stops'],
      notable: ['stops', 'strikes-back', 'attack-dropped', 'no-action'],
    },
    tactics,
    forecasts: forecastsOf(book),
    upkeep,
    enlist: () => ({ initiative: null, used: 0 }),
    settle,
    canStillAct,
    affect(referee, fighter, key, by) {
      if (key === 'life') referee.moveGauge(fighter, book.life, by);
      return key === 'life';
    },
    waitingFor,
    actorOf,
    unanswered: ({ board }) => board.blows.map(({ target }) => target),
    concerned: unranked,
    prompt,
    notes,
    timeline,
    seenStatus: (status) => status,
    seenBoard: ({ acted, blows }, sight) => ({
      acted: acted.flatMap((id) => sight.idOf(id) ?? []),
      blows: blows.flatMap((blow) => sight.seenBlow(blow) ?? []),
    }),
    answersQuoteAttack: true,
    // No fact tells the score, so none needs another wording.
    ...(readsOpponent(book) && { withoutDefenseScore: (fact) => fact }),
  };
}
