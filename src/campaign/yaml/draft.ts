import { MOST_FINDINGS } from '../../engine/first-few';
import type { Finding } from '../findings';
import { applyEdits, offsetsBefore, type Range, type TextEdit } from '../ranges';
import type { YamlNode } from './tree';

/** Past the findings that can be listed, one carries the sure fixes of all the rest. */
function withRestInOne(findings: readonly Finding[]): readonly Finding[] {
  const rest = findings.slice(MOST_FINDINGS);
  const [first] = rest;
  if (!first) return findings;
  const sure = rest.flatMap(({ fixes: [fix] }) => (fix?.safe ? fix : []));
  const fixes = sure.slice(0, 1).map((fix) => ({ ...fix, edits: sure.flatMap(({ edits }) => edits) }));
  return [...findings.slice(0, MOST_FINDINGS), { ...first, fixes }];
}

/** A copy of the user's text that is mended step by step, and can lead each offset back to the original. */
export class Draft {
  readonly findings: Finding[] = [];
  origin = (offset: number): number => offset;

  constructor(public text: string) {}

  /** Takes findings about the text as it is now, `shift` characters into it. */
  report(findings: readonly Finding[], shift = 0): void {
    for (const found of findings) {
      const fixes = found.fixes.map((fix) => ({
        ...fix,
        edits: fix.edits.map(({ range, text }) => ({ range: this.back(range, shift), text })),
      }));
      this.findings.push({ ...found, range: this.back(found.range, shift), fixes });
    }
  }

  edit(edits: readonly TextEdit[]): void {
    if (edits.length === 0) return;
    const [earlier, step] = [this.origin, offsetsBefore(edits)];
    this.origin = (offset) => earlier(step(offset));
    this.text = applyEdits(this.text, edits);
  }

  mend(findings: readonly Finding[]): void {
    this.report(withRestInOne(findings));
    this.edit(findings.flatMap(({ fixes }) => fixes[0]?.edits ?? []));
  }

  /** Moves a tree that was just parsed from this text, and that holds no alias, to its places in the original. */
  leadBack(node: YamlNode): void {
    Object.assign(node, this.back(node));
    if (node.type === 'list') for (const item of node.items) this.leadBack(item);
    if (node.type === 'map')
      for (const { key, value } of node.entries) for (const part of value ? [key, value] : [key]) this.leadBack(part);
  }

  private back({ start, end }: Range, shift = 0): Range {
    return { start: this.origin(start + shift), end: this.origin(end + shift) };
  }
}
