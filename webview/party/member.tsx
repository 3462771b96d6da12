import type { VNode } from 'preact';
import type { MemberView } from '../../src/table/party/party';
import { t } from '../../src/text/translate';
import { Portrait } from '../parts/portrait';
import { Problems } from '../parts/problems';
import { LiveVitals } from '../upkeep/live-vitals';
import { ExperienceButton } from './experience';

export interface MemberProps {
  readonly member: MemberView;
  readonly showsGame: boolean;
  readonly ticked: boolean;
  readonly onTick: (ticked: boolean) => void;
  readonly onShow: () => void;
}

/** One player character's card. */
export function Member({ member, showsGame, ticked, onTick, onShow }: MemberProps): VNode {
  const { who, player, portrait, problems, standing } = member;
  return (
    <li class={ticked ? 'member ticked' : 'member'} aria-label={who.name}>
      <div class="member-head">
        <label>
          <input
            type="checkbox"
            checked={ticked}
            disabled={!standing}
            aria-label={who.name}
            onChange={({ currentTarget }) => onTick(currentTarget.checked)}
          />
          <Portrait portrait={portrait} size="small" />
        </label>
        <div class="grow">
          <button
            type="button"
            class="member-name clip"
            title={t('Show the sheet of {name}', { name: who.name })}
            onClick={onShow}
          >
            {who.name}
          </button>
          <p class="muted small clip">{showsGame && standing ? `${player} · ${standing.game}` : player}</p>
        </div>
        {standing && <ExperienceButton who={who} xp={standing.xp} version={member} brief />}
      </div>
      {standing ? (
        <LiveVitals sheet={who.sheet} name={who.name} vitals={standing.vitals} compact />
      ) : (
        <Problems name={who.name} problems={problems} />
      )}
    </li>
  );
}
