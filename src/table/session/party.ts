import type { Handlers } from '../protocol/answer';
import type { PARTY_REQUESTS } from '../protocol/party';
import type { Once } from './revision-guard';
import type { Session } from './session';

export function partyRequests(_session: Session, _once: Once): Pick<Handlers, keyof typeof PARTY_REQUESTS> {
  return {};
}
