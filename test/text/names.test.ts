import { expect, test } from 'vitest';
import { normalizeName, nearest, sameName } from '../../src/text/names';

test.each([
  ['Agilité', 'AGILITE'],
  ['Agilite\u0301', 'agilité'],
  ["Mur d'Obsidienne", 'mur-d’obsidienne'],
  ['Arts\u00a0 martiaux ', 'arts-martiaux'],
  ['Cœur', 'coeur'],
  ['Пегас', 'пегас'],
])('“%s” and “%s” are one name', (one, other) => {
  expect(sameName(one, other)).toBe(true);
});

test.each([
  ['聖闘士', '聖戦士'],
  ['Сергей', 'Сергеи'],
  ['ガ', 'カ'],
  ['007', '7'],
])('“%s” and “%s” are two', (one, other) => {
  expect(sameName(one, other)).toBe(false);
});

test('other scripts stay whole', () => {
  expect(normalizeName('聖闘士')).toBe('聖闘士');
});

test('the nearest name is suggested only for a likely slip', () => {
  const known = ['Mythologie', 'Médecine', 'Tir'];
  expect(['mitologie', 'Medcine', 'Myth', 'Navigation', 'x'].map((typed) => nearest(typed, known))).toEqual([
    'Mythologie',
    'Médecine',
    'Mythologie',
    undefined,
    undefined,
  ]);
});
