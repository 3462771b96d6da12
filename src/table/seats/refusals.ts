import { MissingDice } from '../../engine/dice/dice';
import { Refusal } from '../../engine/refusal';
import { inLanguage, inOwnLanguage, language, t } from '../../text/translate';
import type { Session } from '../session/session';
import type { Subject } from '../upkeep/subject';
import { hasSecretCondition } from '../viewer/sheets';

/**
 * Does for a player what the game master's own handler does to the true sheets of `concerned`. It runs in Paravent's own
 * language, since what it writes is for everyone. A refusal changes nothing, so it is asked for again in the player's.
 * One that may quote a secret condition or a formula goes to the game master alone.
 */
export async function asPlayers(session: Session, concerned: readonly Subject[], work: () => unknown): Promise<void> {
  const spoken = language();
  try {
    await inOwnLanguage(work);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const mayBeSecret = error.formula !== undefined || concerned.some(({ character }) => hasSecretCondition(character));
    if (mayBeSecret && !(error instanceof MissingDice)) {
      const facts = { name: concerned[0]?.name ?? '', reason: error.message };
      void session.host.prompts.notify('info', t('What the player of {name} tried was refused: {reason}', facts));
      throw new Refusal(inLanguage(spoken, () => t('This cannot be done just now. Ask the game master.')));
    }
    if (spoken === language()) throw error;
    await inLanguage(spoken, work);
  }
}
