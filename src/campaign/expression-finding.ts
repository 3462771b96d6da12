import { rangeInValue, type WrittenValue } from './fields';
import { finding, proposal, type Finding } from './findings';
import { replace, type Range, type TextEdit } from './ranges';
import { mended, type RollFault, type TitledMend } from './roll-fault';
import { yamlText } from './yaml/quote';

type Value = Pick<WrittenValue, 'range' | 'text'>;

function findingOf(
  { code, message, part, mends }: RollFault,
  whole: Range,
  place: (part: Range) => Range,
  edit: (mend: TitledMend) => TextEdit | undefined,
): Finding {
  const fixes = mends.map((mend) => {
    const made = edit(mend);
    return made && proposal(mend.title, made);
  });
  return finding(code, part ? place(part) : whole, message, ...fixes);
}

/** Only the mended part changes, unless YAML would misread the result: then the whole value is written again. */
function editInYaml(text: string, value: Value, mend: TitledMend): TextEdit {
  const before = value.text ?? '';
  const after = mended(before, mend);
  const source = text.slice(value.range.start, value.range.end);
  const range = rangeInValue(text, value, mend.start, mend.end);
  if (/^[|>]/.test(source)) return replace(range, mend.text);
  const quote = /^["']/.exec(source)?.[0];
  const isPlaced = text.slice(range.start, range.end).normalize('NFC') === before.slice(mend.start, mend.end);
  // An escape, or a doubled apostrophe, hides where a part starts and ends.
  const fits = quote ? !/\\|''/.test(source) && !/["'\\]/.test(mend.text) : yamlText(after) === after;
  return isPlaced && fits ? replace(range, mend.text) : replace(value.range, yamlText(after));
}

/** The finding for an expression in a YAML file. It underlines only the word at fault, when there is one. */
export function expressionFinding(text: string, value: Value, fault: RollFault): Finding {
  const place = ({ start, end }: Range): Range => rangeInValue(text, value, start, end);
  return findingOf(fault, value.range, place, (mend) => editInYaml(text, value, mend));
}

/** The same in a note, where nothing is quoted and a backtick would end the roll. */
export function noteFinding(text: string, value: Value, fault: RollFault): Finding {
  // From the character before, so that a leading quote or bar is not taken for YAML's.
  const padded = { ...value, range: { ...value.range, start: value.range.start - 1 } };
  const place = ({ start, end }: Range): Range => {
    const range = rangeInValue(text, padded, start, end);
    return { start: Math.max(range.start, value.range.start), end: range.end };
  };
  return findingOf(fault, value.range, place, (mend) =>
    mend.text.includes('`') ? undefined : replace(place(mend), mend.text),
  );
}
