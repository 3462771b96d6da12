// What each formula of a game file may name, by where it stands in the file.
import type { GameDefinition } from '../../../../generated/sheets/game';
import { t } from '../../../../text/translate';
import { ExpressionError, type Expression, type WordNode } from '../../../formula/expression';
import { parseExpression, type Grammar } from '../../../formula/parse';
import { unknownWord } from '../../../formula/tokens';
import { Vocabulary, type VocabularyEntry } from '../../../formula/vocabulary';
import type { Path } from '../../../game';

/** Whose value a word reads. `own` is whoever rolls, or whose sheet is worked out. */
export type Owner = 'own' | 'target' | 'attacker';

export interface Meaning {
  readonly kind: 'variable' | 'trait' | 'gauge' | 'maximum' | 'armor' | 'weapon';
  readonly of: Owner;
  readonly name: string;
}

/** The parts of a game file that give names. */
export type Names = Pick<GameDefinition, 'attributes' | 'skills' | 'gauges' | 'weapon' | 'armor' | 'derived'>;

export const VARIABLES = ['total', 'natural', 'score', 'difficulty', 'modifier', 'damage'];
export const ATTACK_TOTAL = 'attacker.total';

const FRENCH_TESTS = new Map([
  ['et', 'and'],
  ['ou', 'or'],
  ['non', 'not'],
]);

interface Place {
  readonly form: NonNullable<Grammar['form']>;
  readonly variables?: readonly string[];
  /** Those whom it may read beside its own character. A place that has some also reads the weapon. */
  readonly others?: readonly Owner[];
  /** It is a field's default, which a sheet could have written. */
  readonly isField?: boolean;
}

function placeInRoll(key: unknown, given: readonly string[], carried: string, others?: Owner[]): Place {
  if (key === 'roll') return { form: 'roll', variables: [carried, ...given], others };
  if (key === 'damage') return { form: 'rolled-formula', variables: ['total', 'natural', ...given], others };
  const variables = ['total', 'natural', carried, ...given, ...(others ? [] : ['difficulty'])];
  return { form: 'formula', variables, others };
}

function placeAt(path: Path): Place {
  const [top, part] = path;
  if (top === 'weapon' || top === 'armor') return { form: 'rolled-formula', isField: true };
  if (top === 'check') return placeInRoll(path.at(-1), [], 'score');
  if (top !== 'fight') return { form: 'formula' };
  if (part === 'attack') return placeInRoll(path.at(-1), [], 'modifier', ['target']);
  if (part === 'reactions')
    return placeInRoll(path.at(-1), ['damage', ATTACK_TOTAL], 'modifier', ['target', 'attacker']);
  return part === 'initiative' ? { form: 'rolled-formula', variables: ['modifier'] } : { form: 'formula' };
}

export function gaugeKeys({ gauges = {} }: Names): string[] {
  const keys = Object.keys(gauges);
  return keys.length > 0 ? keys : ['life'];
}

/** The words of one game. */
export class GameWords {
  private readonly meanings = new Map<string, Meaning>();
  private readonly vocabularies = new Map<string, Vocabulary>();

  constructor(private readonly names: Names) {}

  grammarAt(path: Path): Grammar & { readonly vocabulary: Vocabulary } {
    const { form, variables = [], others = [], isField = false } = placeAt(path);
    const id = [isField, ...others].join();
    const shared = this.vocabularies.get(id) ?? new Vocabulary(this.entries(others, isField));
    this.vocabularies.set(id, shared);
    const own = variables.map((name): VocabularyEntry => ({ name, key: name, role: 'variable' }));
    return { form, vocabulary: new Vocabulary(own, shared) };
  }

  /** Throws an `ExpressionError`. */
  parse(text: string, path: Path): Expression {
    const grammar = this.grammarAt(path);
    try {
      return parseExpression(text, grammar);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      throw this.explained(unknownDottedName(text, error, grammar.vocabulary) ?? error);
    }
  }

  /** A house rule's words are not this game's own: they are its variables, or traits. */
  meaningOf({ key, role, text }: Pick<WordNode, 'key' | 'role' | 'text'>): Meaning {
    const known = role === 'variable' ? this.meanings.get(key) : undefined;
    return (
      known ?? { kind: role === 'variable' ? 'variable' : 'trait', of: 'own', name: role === 'variable' ? key : text }
    );
  }

  /** The usual advice for an unknown word is about sheets, and adding it to one would not help here. */
  private explained(error: ExpressionError): ExpressionError {
    const { unknown, start, end } = error;
    if (!unknown) return error;
    const { word } = unknown;
    const reworded = (message: string): ExpressionError => new ExpressionError(message, start, end, { word });
    const widest = this.grammarAt(['fight', 'reactions']).vocabulary;
    if (widest.find(word) ?? VARIABLES.includes(word))
      return reworded(t('This formula cannot read “{word}”. Ctrl+Space lists what it can.', { word }));
    const french = word.split(/\s+/).find((part) => FRENCH_TESTS.has(part));
    if (french !== undefined)
      return reworded(
        t('A formula writes “{meant}” for “{marks}”.', { meant: FRENCH_TESTS.get(french) ?? '', marks: french }),
      );
    if (unknown.suggestion !== undefined) return error;
    return reworded(
      word.includes('.')
        ? t('This game has no “{word}”. Check its spelling, or add it to the game file.', { word })
        : t('This game has no “{word}”. Check its spelling, or add it to “attributes”, “skills” or “derived”.', {
            word,
          }),
    );
  }

  private entries(others: readonly Owner[], isField: boolean): VocabularyEntry[] {
    const { attributes = [], skills = [], derived = {}, weapon = {}, armor = {}, gauges = {} } = this.names;
    const keys = gaugeKeys(this.names);
    const entries: VocabularyEntry[] = [];
    const add = (word: string, meaning: Meaning): void => {
      const key = `${meaning.of} ${meaning.kind} ${meaning.name}`;
      this.meanings.set(key, meaning);
      entries.push({ name: word, key, role: 'variable' });
    };
    for (const of of ['own', ...others] as const) {
      const prefix = of === 'own' ? '' : `${of}.`;
      for (const name of [...attributes, ...skills, ...Object.keys(derived)])
        add(prefix + name, { kind: 'trait', of, name });
      const spellings = [...keys.map((key) => [key, key]), ...Object.entries(gauges), [keys[0], 'life']];
      for (const [name = '', word = ''] of spellings) {
        add(prefix + word, { kind: 'gauge', of, name });
        add(`${prefix}max-${word}`, { kind: 'maximum', of, name });
      }
      for (const name of isField ? [] : Object.keys(armor)) add(`${prefix}armor.${name}`, { kind: 'armor', of, name });
    }
    for (const name of others.length > 0 ? Object.keys(weapon) : [])
      add(`weapon.${name}`, { kind: 'weapon', of: others.includes('attacker') ? 'attacker' : 'own', name });
    return entries;
  }
}

const DOTTED = /(?<![\p{L}\p{N}.])\p{L}+(?:\.\p{L}[\p{L}\p{N}_]*)+/gu;

/** The parser stops at the dot of `weapon.bonsu`, and would blame `weapon` alone. */
function unknownDottedName(text: string, { start }: ExpressionError, known: Vocabulary): ExpressionError | undefined {
  const found = [...text.matchAll(DOTTED)].find(({ 0: name, index }) => index <= start && start < index + name.length);
  const names = known.entries.map(({ name }) => name);
  return found && !known.find(found[0]) ? unknownWord(found[0], found.index, names) : undefined;
}
