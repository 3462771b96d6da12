import type { CommandRule } from '../../../fight/command';
import type { SaintSeiya } from '../game';
import { analyze, boost, clash } from './answers';
import { attack } from './attack';
import { defend, dodge, parry, resist, take } from './defenses';
import { escape, grapple, hurl, release } from './grapple';
import { delay, enter, initiative, joinRank, noRaises, pass, raise } from './initiative';
import { burn, medicine, rest, use } from './recovery';
import { armor, say, setRank, strengthen } from './rulings';
import { grant, pray, psychic, seventhSense } from './spirit';
import { succeed } from './succeed';
import { technique } from './technique';

export const commands: Readonly<Record<string, CommandRule<SaintSeiya>>> = {
  ...{ initiative, 'no-raises': noRaises, raise },
  ...{ throw: hurl, escape, attack, technique, use, rest, delay, pass },
  ...{ resist, parry, dodge, defend, clash, analyze, take, boost, succeed, grant },
  ...{ grapple, release, pray, medicine, psychic, 'join-rank': joinRank, enter },
  ...{ burn, 'seventh-sense': seventhSense, strengthen, 'set-rank': setRank, armor, say },
};
