import { t } from '../text/translate';
import { CannotServe } from './cannot-serve';
import { claim, rivalClaim, type Claim, type Holder } from './claims';

export function describeRival({ holder, pid }: Claim): string {
  if (holder === 'serve') return t('“paravent serve” is running this campaign (process {pid}).', { pid });
  return holder === 'inviting'
    ? t('An editor window has invited the players of this campaign (process {pid}).', { pid })
    : t('An editor window has a fight of this campaign on its table (process {pid}).', { pid });
}

/** Claims the campaign, or throws `CannotServe` if one of `rivals` holds it. Gives the way to let go of it. */
export function claimAlone(home: string, holder: Holder, rivals: readonly Holder[]): () => void {
  // Claiming comes first, so that two who start at once cannot both miss each other.
  const release = claim(home, holder);
  const rival = rivalClaim(home, rivals);
  if (!rival) return release;
  release();
  const advice = rival.holder === 'fight' ? t('Pause that fight first.') : t('Stop it first, or use its links.');
  throw new CannotServe(`${describeRival(rival)} ${advice}`);
}
