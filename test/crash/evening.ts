import { seededDice } from '../../src/engine/dice/dice';
import { decide } from '../../src/engine/fight/decide';
import { Journal } from '../../src/table/journal/journal';
import { lineUpOfEncounter } from '../../src/table/view/line-up';
import { campaignOf } from '../support/campaign';
import { inWriting } from '../support/tactics';

/** With so much life, the fight outlasts the test. */
export const CAMPAIGN = {
  'paravent.yaml': 'system: saga',
  'ana.character.yaml': 'name: Ana\nlife: 5000\nattributes: { Force: 3, Réaction: 2, Encaissement: 1 }\n',
  'garde.character.yaml': 'name: Garde\nlife: 5000\nattributes: { Force: 2, Réaction: 1, Encaissement: 1 }\n',
  'e.encounter.yaml': 'name: E\nsides: { PJ: [Ana], Foes: [{ character: Garde, count: 2 }] }\n',
};

/**
 * A game master's requests, worked out ahead with no session and no disk. Every die is given, as real dice are, so
 * `states[n]` is exactly what must be saved once the first `n` requests are carried out.
 */
export class Evening {
  requests = [];
  states = [];
  private rolls = [];
  private tasks = [];
  private dice;
  private journal;

  constructor(
    seed,
    private folder,
  ) {
    const { library, sheet } = campaignOf(CAMPAIGN);
    const { title, rules, entrants } = lineUpOfEncounter(library, sheet('E'));
    this.dice = seededDice(seed);
    this.journal = Journal.start(title, rules, entrants);
    this.noteState();
  }

  play() {
    const { fight } = this.journal;
    const game = fight.rules.system.fight;
    const command = inWriting(game.tactics.sensible).choose(fight, game.waitingFor(fight));
    const faces = [];
    const roll = (count, sides) => {
      faces.push(...this.dice.roll(count, sides));
      return faces.slice(faces.length - count);
    };
    decide(fight, command, { roll });
    this.journal.play({ ...command, dice: faces }, { dice: this.dice });
    this.add('play', { command, dice: faces });
  }

  undo() {
    if (this.journal.undo()) this.add('undo', {});
    else this.play();
  }

  redo() {
    if (this.journal.redo()) this.add('redo', {});
    else this.play();
  }

  roll() {
    const dice = this.dice.roll(1, 100);
    this.rolls = [...this.rolls, ...dice];
    this.add('freeRoll', { expression: '1d100', dice });
  }

  task() {
    const plan = { goal: `Task ${this.tasks.length + 1}`, unit: 'hours', boxes: 3, difficulty: 10, secret: false };
    this.tasks = [...this.tasks, plan.goal];
    this.add('openTask', { sheet: `${this.folder}/ana.character.yaml#0`, plan });
  }

  private add(type, fields) {
    this.requests.push({ type, fields });
    this.noteState();
  }

  private noteState() {
    const { journal, rolls, tasks } = this;
    this.states.push({ played: journal.entries, undone: journal.undone, rolls, tasks });
  }
}
