import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { PartyView } from '../../src/table/party/party';
import { t } from '../../src/text/translate';
import { Checkbox, Labeled, Select } from '../controls';
import { useAnswer } from '../host';
import { Empty } from '../parts/empty';
import { Member } from './member';
import { PartyDock } from './party-dock';
import './party.css';

export interface PartyPageProps {
  /** The root of the campaign whose sheet was last shown. */
  readonly campaign: string | undefined;
  /** Changes whenever a sheet may have. */
  readonly version: unknown;
  /** Turns to a character's own sheet, by its key. */
  readonly onShow: (sheet: string) => void;
}

interface PartyProps extends Pick<PartyPageProps, 'onShow'> {
  readonly party: PartyView;
  /** The choice of the campaign, when several are open. */
  readonly chooser: VNode | false;
  readonly onRolled: () => void;
}

function Party({ party, chooser, onShow, onRolled }: PartyProps): VNode {
  // By name, which follows a sheet that moves in its file. A newcomer is thus ticked.
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const sound = party.members.filter(({ standing }) => standing);
  const ticked = sound.filter(({ who }) => !leftOut.includes(who.name));
  const isMixed = new Set(sound.map(({ standing }) => standing?.game)).size > 1;
  return (
    <>
      <div class="scroll party">
        <div class="row">
          <Checkbox
            checked={ticked.length === sound.length}
            onChange={(all) => setLeftOut(all ? [] : sound.map(({ who }) => who.name))}
          >
            {t('Everyone')}
          </Checkbox>
          <span class="muted small grow">
            {t('Ticked: {count} of {total}', { count: ticked.length, total: party.members.length })}
          </span>
          {chooser}
        </div>
        <ul class="members" aria-label={t('Party')}>
          {party.members.map((member) => {
            const { name, sheet } = member.who;
            return (
              <Member
                key={sheet}
                member={member}
                showsGame={isMixed}
                ticked={ticked.includes(member)}
                onTick={(on) =>
                  setLeftOut((names) => (on ? names.filter((other) => other !== name) : [...names, name]))
                }
                onShow={() => onShow(sheet)}
              />
            );
          })}
        </ul>
      </div>
      <PartyDock party={party} ticked={ticked} onRolled={onRolled} />
    </>
  );
}

/** All the player characters of a campaign, and what can be done for several of them at once. */
export function PartyPage({ campaign, version, onShow }: PartyPageProps): VNode | null {
  const [chosen, setChosen] = useState<string>();
  const [rolls, setRolls] = useState(0);
  const seen = useMemo(() => [version, rolls], [version, rolls]);
  const answer = useAnswer('party', { campaign: chosen ?? campaign }, seen);
  if (!answer) return null;
  const party = answer.value;
  const chooser = party !== undefined && party.campaigns.length > 1 && (
    <Labeled label={t('Campaign')}>
      <Select value={party.campaign} options={party.campaigns} onChange={setChosen} />
    </Labeled>
  );
  if (!party?.members.length) {
    const advice = t(
      'A player character is one that has a player. Show a character, choose Edit and fill in Player, or write a “player:” line in its file.',
    );
    return (
      <Empty icon="file" title={t('No player character yet')} text={answer.refusal ?? advice}>
        {chooser}
      </Empty>
    );
  }
  return (
    <Party
      key={party.campaign}
      party={party}
      chooser={chooser}
      onShow={onShow}
      onRolled={() => setRolls((count) => count + 1)}
    />
  );
}
