import { msg } from '../../../../text/translate';
import { kitFor } from '../../../fight/kit';
import type { Scion } from '../game';

export const { command, param, tableCommand, tableParam } = kitFor<Scion>();

/** For what the game master makes of the circumstances: dice on a roll, points on a DV. */
export const MODIFIER = param.number({ label: msg('Modifier'), min: -100, max: 100, advanced: true });
