import type { Handlers } from '../protocol/answer';
import type { FORM_REQUESTS } from '../protocol/form';
import type { Once } from './revision-guard';
import type { Session } from './session';

export function formRequests(_session: Session, _once: Once): Pick<Handlers, keyof typeof FORM_REQUESTS> {
  return {};
}
