import { msg, translate } from '../../../text/translate';
import type { Game } from '../../game';
import type { Option } from '../choice-param';
import { kitFor, type CommandRule } from '../command';
import { presentOrExpected, type Automation } from '../fight';
import { tacticHelp, tacticNames } from '../tactic-names';

const MODES: readonly Option<Automation | null>[] = [
  { value: 'hand', label: msg('By hand'), item: null },
  { value: 'answers', label: msg('Answers by itself'), item: 'answers' },
  { value: 'plays', label: msg('Plays by itself'), item: 'plays' },
];

export function automationCommands<G extends Game>(): Record<string, CommandRule<G>> {
  const { command, param } = kitFor<G>();
  return {
    auto: command({
      tier: 'gm',
      subject: 'target',
      who: presentOrExpected,
      several: {},
      label: msg('Who plays'),
      help: msg(
        'Leaves a fighter to its tactic, for its answers to attacks or for everything, or takes it back in hand.',
      ),
      params: {
        mode: param.choice({ label: msg('Played'), options: () => MODES, initial: () => 'plays' }),
        tactic: param.optionalChoice({
          label: msg('Tactic'),
          options: ({ fight: { rules } }) =>
            tacticNames(rules.system).map((value) => ({
              value,
              description: () => translate(tacticHelp(rules.system, value)),
              item: value,
            })),
        }),
      },
      play(referee, target, { mode, tactic }) {
        referee.change(target, { auto: mode, ...(tactic !== null && { tactic }) });
        referee.tell(mode ? `auto-${mode}` : 'by-hand', { target, secret: true });
      },
    }),
  };
}
