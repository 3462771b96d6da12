import type { FighterId } from '../../../fight/fight';
import type { Sight } from '../../../fight/fight-rules';
import type { Board, Contest, Move, Status, Strike } from '../game';

function seenIds(ids: readonly FighterId[], sight: Sight): FighterId[] {
  return ids.flatMap((id) => sight.idOf(id) ?? []);
}

function seenMove(move: Move, sight: Sight): Move | undefined {
  const by = sight.idOf(move.by);
  if (by === undefined) return undefined;
  const [patient, ward] = [sight.idOf(move.patient ?? move.by), sight.idOf(move.ward ?? move.by)];
  return { ...move, by, patient, ward, allies: move.allies && seenIds(move.allies, sight) };
}

/** The defenses that were declared are left out: any of them may be secret. */
function seenStrike(strike: Strike, sight: Sight): Strike | undefined {
  const attack = seenMove(strike.attack, sight);
  const [targets, awaited] = [seenIds(strike.targets, sight), seenIds(strike.awaited, sight)];
  if (!attack || targets.length === 0) return undefined;
  return { ...strike, attack, targets, awaited, defenses: [], analysts: seenIds(strike.analysts, sight) };
}

/** Only the roll that may take Cosmos now. */
function seenContest({ attempts, asked }: Contest, sight: Sight): Contest | undefined {
  const attempt = attempts[asked];
  const move = attempt && seenMove(attempt.move, sight);
  return move && { attempts: [{ ...attempt, move }], asked: 0 };
}

export function seenStatus(status: Status, sight: Sight): Status {
  const analyzed = status.analyzed.filter(({ technique }) => sight.mayRead(technique));
  const { grappledBy, grip, effectActions: _mayBeSecret, ...open } = status;
  const holder = grappledBy === null || grip === 'secret-effect' ? undefined : sight.idOf(grappledBy);
  return { ...open, analyzed, grappledBy: holder ?? null };
}

export function seenBoard(board: Board, sight: Sight): Board {
  const { phase, rank, atOnce } = board;
  const { strike, contest, heard } = sight.seesAction ? board : { strike: null, contest: null, heard: null };
  return {
    phase,
    rank,
    atOnce: seenIds(atOnce, sight),
    sequels: [],
    unmet: [],
    strike: strike && (seenStrike(strike, sight) ?? null),
    contest: contest && (seenContest(contest, sight) ?? null),
    heard: heard === null ? null : (sight.idOf(heard) ?? null),
  };
}
