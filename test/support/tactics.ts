import { written } from '../../src/engine/fight/typed-command';

/** A tactic whose commands come as a table gets them. */
export function inWriting(tactic) {
  const write = (fight, command) => command && written(fight, command);
  return {
    choose: (fight, fighter) => write(fight, tactic.choose(fight, fighter)),
    interject: (fight, fighter) => write(fight, tactic.interject?.(fight, fighter)),
  };
}
