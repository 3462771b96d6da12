import { sameName } from '../../../text/names';
import { msg, t } from '../../../text/translate';
import { isSameArmor } from '../../effects/wear';
import type { Character, Game } from '../../game';
import { Refusal } from '../../refusal';
import { currentMeters } from '../../sheet/meters';
import { kitFor, type Actor, type CommandRule, type Table } from '../command';
import { present, type Fighter } from '../fight';
import type { Referee } from '../referee';

/** The fighter's sheet as it is now, when that differs from the one it fights with. */
export function changedSheet<G extends Game>({ source, by }: Actor<G>): Character<G> | undefined {
  const current = source?.current(by.character);
  const content = ({ sheet, armor, techniques, armorTechniques }: Character<G>): string =>
    JSON.stringify([sheet, armor, techniques, armorTechniques]);
  return current && current !== by.character && content(current) !== content(by.character) ? current : undefined;
}

/** The game's definition as it is now, when that differs from the one that the fight plays. */
export function changedGame<G extends Game>({ source, fight }: Table<G>): object | undefined {
  const [now, played] = [source?.rules(), fight.rules].map((rules) => rules?.system.data?.definition);
  return now === played || JSON.stringify(now) === JSON.stringify(played) ? undefined : now;
}

export function houseRulesChanged<G extends Game>({ source, fight }: Table<G>): boolean {
  const now = source?.rules();
  return now !== undefined && JSON.stringify(now.houseRules) !== JSON.stringify(fight.rules.houseRules);
}

function rulesChanged<G extends Game>(table: Table<G>): boolean {
  return houseRulesChanged(table) || changedGame(table) !== undefined;
}

/** What the fight did to a gauge stays. A gauge that is new, or still untouched, takes the sheet's value. */
function refit<G extends Game>(referee: Referee<G>, fighter: Fighter<G>, character: Character<G>): void {
  const meters = currentMeters(referee.rules, { ...fighter, character });
  const gauges = meters.map(({ key, max, initial }) => {
    const held = key === 'armor' && !isSameArmor(fighter.character, character) ? undefined : fighter.gauges[key];
    const untouched = held === undefined || held === fighter.meters.find((spec) => spec.key === key)?.initial;
    return [key, Math.min(max, untouched ? initial : held)] as const;
  });
  referee.change(fighter, { character, meters, gauges: Object.fromEntries(gauges) });
}

function followRenaming<G extends Game>(referee: Referee<G>, fighter: Fighter<G>, baseName: string): void {
  if (fighter.baseName !== fighter.character.sheet.name || fighter.baseName === baseName) return;
  const name = fighter.copy === null ? baseName : `${baseName} ${fighter.copy}`;
  if (!referee.fight.fighters.some((other) => other !== fighter && sameName(other.name, name)))
    referee.change(fighter, { baseName, name });
}

function takeSheet<G extends Game>(referee: Referee<G>, fighter: Fighter<G>, character: Character<G>): void {
  followRenaming(referee, fighter, character.sheet.name);
  refit(referee, fighter, character);
}

/**
 * Sheets are written for their game, so they come in with it, those of latecomers too. In between, a fighter would lack a new
 * gauge or a renamed trait, and fall or lose its turn.
 */
function takeGame<G extends Game>(referee: Referee<G>, source: Table<G>['source']): void {
  const { fight } = referee;
  for (const by of fight.fighters.filter(({ removed, arrival }) => !removed || arrival)) {
    const character = changedSheet({ fight, source, by }) ?? by.character;
    const fault = referee.rules.system.inspectCharacter(referee.rules, character).find(({ mild }) => !mild);
    if (fault)
      throw new Refusal(
        t('The sheet of {name} does not fit the game file any more. Mend it first, or remove this fighter. {reason}', {
          name: by.name,
          reason: fault.message,
        }),
      );
    takeSheet(referee, by, character);
  }
}

export function changeCommands<G extends Game>(): Record<string, CommandRule<G>> {
  const { command, tableCommand } = kitFor<G>();
  return {
    'take-changes': command({
      tier: 'gm',
      subject: 'target',
      label: msg("Take in the sheet's changes"),
      help: msg('The fighter goes on with its sheet as it is now. What it lost in the fight stays lost.'),
      who: present,
      relevant: (actor) => changedSheet(actor) !== undefined,
      params: {},
      play(referee, target, _args, source) {
        const character = changedSheet({ fight: referee.fight, source, by: target });
        if (!character) throw new Refusal(t('The sheet of {name} has no change to take in.', { name: target.name }));
        takeSheet(referee, target, character);
        referee.tell('changes-taken', { target, secret: true });
      },
    }),
    'take-house-rules': tableCommand({
      tier: 'gm',
      label: msg('Take in the house rules'),
      help: msg('The fight goes on with the house rules, and the game file if there is one, as they are now.'),
      refusal: (table) => (rulesChanged(table) ? undefined : t('The house rules have not changed.')),
      params: {},
      play(referee, _args, source) {
        const game = changedGame({ fight: referee.fight, source });
        referee.record({ type: 'house-rules', houseRules: source?.rules()?.houseRules ?? {}, ...(game && { game }) });
        if (game) takeGame(referee, source);
        else for (const fighter of present(referee.fight)) refit(referee, fighter, fighter.character);
        referee.tell(game ? 'game-taken' : 'house-rules-taken', { secret: true });
      },
    }),
  };
}
