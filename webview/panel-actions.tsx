import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import type { Faces } from '../src/table/journal/table-dice';
import type { Requests, RequestType } from '../src/table/protocol/requests';
import type { ValueOf } from '../src/table/protocol/updates';
import { t } from '../src/text/translate';
import { isSeat } from './audience';
import { Checkbox } from './controls';
import { DiceDialog, type DiceQuestion } from './dice-dialog';
import { ask } from './host';
import { Banner } from './parts/banner';

type RollingType = { [Type in RequestType]: 'dice' extends keyof Requests[Type] ? Type : never }[RequestType];

/** How any part of the panel acts. Each call tells whether it was accepted, and shows the refusal if it was not. */
interface PanelActions {
  readonly act: <Type extends RequestType>(type: Type, request: Requests[Type]) => Promise<boolean>;
  /** The same for a request that gives something back. `undefined` when it is refused. */
  readonly value: <Type extends RequestType>(type: Type, request: Requests[Type]) => Promise<ValueOf<Type> | undefined>;
  /** For what may roll dice: asks for the real ones if the table uses them. */
  readonly roll: <Type extends RollingType>(type: Type, request: Requests[Type]) => Promise<boolean>;
  /** The switches for real dice and secrecy. */
  readonly switches: VNode | false;
  /** The last refusal, for the tab to show beside its controls. */
  readonly refusal: VNode | null;
  readonly dismiss: () => void;
}

const PanelActionsContext = createContext<PanelActions | undefined>(undefined);

export function usePanelActions(): PanelActions {
  const actions = useContext(PanelActionsContext);
  if (!actions) throw new Error('This component must be drawn inside a PanelActionsProvider.');
  return actions;
}

type Switch = 'realDice' | 'playersDice' | 'secret';

/** The session owns each switch. It shows as set while its answer is on the way, since a roll may come first. */
function useSwitch(name: Switch, saved = false): [boolean, (on: boolean) => void] {
  const [asked, setAsked] = useState<boolean>();
  const turn = (on: boolean): void => {
    setAsked(on);
    void ask(name, { on }).then(() => setAsked((latest) => (latest === on ? undefined : latest)));
  };
  return [asked ?? saved, turn];
}

export interface PanelActionsProps {
  /** A refusal is shown until the next action, or until this changes. */
  readonly scene: string;
  readonly revision: number;
  /** A switch that is left out is not shown. */
  readonly settings: Readonly<Partial<Record<Switch, boolean>>>;
  readonly children: ComponentChildren;
}

export function PanelActionsProvider({ scene, revision, settings, children }: PanelActionsProps): VNode {
  const [realDice, setRealDice] = useSwitch('realDice', settings.realDice);
  const [playersDice, setPlayersDice] = useSwitch('playersDice', settings.playersDice);
  const [secret, setSecret] = useSwitch('secret', settings.secret);
  const [refused, setRefused] = useState<{ readonly scene: string; readonly text: string }>();
  const [question, setQuestion] = useState<DiceQuestion>();

  const latest = useRef(scene);
  latest.current = scene;
  const settle = (text: string | undefined): boolean => {
    // A player is told when someone else's move came first, though it has changed the scene.
    setRefused(text === undefined ? undefined : { scene: isSeat() ? latest.current : scene, text });
    return text === undefined;
  };

  const roll: PanelActions['roll'] = async (type, request) => {
    const send = (dice: Faces | undefined): ReturnType<typeof ask> => ask(type, { ...request, dice }, revision);
    let faces: readonly number[] = [];
    let answer = await send(realDice ? faces : undefined);
    let { needed } = answer;
    while (needed && answer.refusal !== undefined) {
      const asked = { ...needed, faces, refusal: answer.needed ? undefined : answer.refusal };
      const given = await new Promise<Parameters<DiceQuestion['reply']>[0]>((reply) =>
        setQuestion({ ...asked, reply }),
      );
      if (given === 'cancel') break;
      answer = await send(given === 'random' ? [...faces, 'rest'] : [...faces, ...given]);
      if (given === 'random') needed = undefined;
      else if (answer.needed) [faces, needed] = [[...faces, ...given], answer.needed];
    }
    setQuestion(undefined);
    return needed && answer.refusal !== undefined ? false : settle(answer.refusal);
  };

  const dismiss = (): void => setRefused(undefined);
  const actions: PanelActions = {
    act: async (type, request) => settle((await ask(type, request, revision)).refusal),
    async value(type, request) {
      const reply = await ask(type, request, revision);
      settle(reply.refusal);
      return reply.value;
    },
    roll,
    dismiss,
    switches: settings.realDice !== undefined && (
      <span class="row switches">
        <Checkbox checked={realDice} onChange={setRealDice} title={t('Asks for the faces rolled on the table.')}>
          {t('Real dice')}
        </Checkbox>
        {realDice && settings.playersDice !== undefined && (
          <Checkbox
            checked={playersDice}
            onChange={setPlayersDice}
            title={t('Paravent rolls for all but the player characters.')}
          >
            {t('Players only')}
          </Checkbox>
        )}
        {settings.secret !== undefined && (
          <Checkbox
            checked={secret}
            onChange={setSecret}
            title={t("Keeps what you roll or play out of the players' view.")}
          >
            {t('Secret')}
          </Checkbox>
        )}
      </span>
    ),
    refusal: refused?.scene === scene ? <Banner tone="error" text={refused.text} onDismiss={dismiss} /> : null,
  };
  return (
    <PanelActionsContext.Provider value={actions}>
      {children}
      {question && <DiceDialog question={question} />}
    </PanelActionsContext.Provider>
  );
}
