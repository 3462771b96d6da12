import type { Command } from '../../engine/fight/command';
import type { Fight } from '../../engine/fight/fight';
import { forecast } from '../../engine/odds/forecast';
import type { Forecast, Work } from '../../engine/odds/forecasts';
import { inLanguage, language, type Language } from '../../text/translate';

/** How long the extension host is held at a time, in milliseconds. */
const SLICE = 4;

/** A form asks for a few at each keystroke. Far more come only from a page that misbehaves. */
const MOST_KEPT = 500;

interface Question {
  readonly key: string;
  readonly detailed: boolean;
  readonly spoken: Language;
  readonly work: Work<Forecast | undefined>;
  readonly answer: (forecast: Forecast | undefined) => void;
}

/** Works forecasts out in short slices, so that a click on the table never waits for one. */
export class Forecaster {
  private fight?: Fight;
  private readonly answers = new Map<string, Promise<Forecast | undefined>>();
  private waiting: Question[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  /** Gives `undefined` too when a newer question has made this one pointless. */
  ask(fight: Fight, command: Command, detailed: boolean, ownOnly = false): Promise<Forecast | undefined> {
    if (fight !== this.fight || this.answers.size >= MOST_KEPT) {
      this.drop(() => true);
      this.answers.clear();
      this.fight = fight;
    }
    const key = JSON.stringify([command, detailed, ownOnly]);
    let promise = this.answers.get(key);
    if (!promise) {
      // One form is open at a time.
      if (detailed) this.drop((question) => question.detailed);
      promise = new Promise((answer) => {
        const work = forecast(fight, command, detailed, ownOnly);
        this.waiting.push({ key, detailed, spoken: language(), work, answer });
        // The short figures cost a fraction of a detailed one, which then reuses them.
        this.waiting.sort((one, other) => Number(one.detailed) - Number(other.detailed));
      });
      this.answers.set(key, promise);
      this.timer ??= setTimeout(() => this.work());
    }
    return promise;
  }

  private drop(pointless: (question: Question) => boolean): void {
    for (const { key, answer } of this.waiting.filter(pointless)) {
      this.answers.delete(key);
      answer(undefined);
    }
    this.waiting = this.waiting.filter((question) => !pointless(question));
  }

  private work(): void {
    const until = performance.now() + SLICE;
    for (let [question] = this.waiting; question && performance.now() < until; [question] = this.waiting) {
      const { spoken, work } = question;
      const step = inLanguage(spoken, () => stepOf(work));
      if (step.done) this.waiting.shift()?.answer(step.value);
    }
    this.timer = this.waiting.length > 0 ? setTimeout(() => this.work()) : undefined;
  }
}

function stepOf(work: Work<Forecast | undefined>): IteratorResult<undefined, Forecast | undefined> {
  try {
    return work.next();
  } catch (error) {
    // A forecast is advice. A fault in one must not stop the others, or the fight.
    console.error(error);
    return { done: true, value: undefined };
  }
}
