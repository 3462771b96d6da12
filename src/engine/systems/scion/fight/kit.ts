import { kitFor } from '../../../fight/kit';
import type { Scion } from '../game';

export const { command, param, tableCommand, tableParam } = kitFor<Scion>();
