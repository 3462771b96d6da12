import { expect } from 'vitest';
import { applyEdits } from '../../src/campaign/ranges';
import { campaignOf, sampleFiles } from '../support/campaign';

export const FILES = sampleFiles('saint-seiya');
export const PATH = 'aethys.character.yaml';
export const AETHYS = FILES[PATH];

/** Aethys's sheet with each `[before, after]` replaced. */
export function altered(...swaps) {
  return swaps.reduce((text, [before, after]) => {
    expect(text).toMatch(before);
    return text.replace(before, after);
  }, AETHYS);
}

/** The sample campaign, with this in the place of Aethys's sheet. */
export function withAethys(content, others = {}) {
  return campaignOf({ ...FILES, [PATH]: content, ...others });
}

/** Each finding as `code: the text that it underlines`. */
export function underlined(findings) {
  return findings.map(({ code, text }) => `${code}: ${text}`);
}

export function fixed(text, { fixes }, index = 0) {
  return applyEdits(text, fixes[index].edits);
}
