import { describe, expect, it } from 'vitest';
import { editing, SAINT, sample, shown } from './support';

const variant = { 'ombre.character.yaml': 'name: Ombre\nextends: Aethys\nrolls:\n  a: mythologie + 1\n' };

function definition(files) {
  const { service, campaignFile, offset } = editing(files);
  return service.definition(campaignFile, offset)?.targets.map(shown);
}

function references(files, withDeclarations = true) {
  const { service, campaignFile, offset } = editing(files);
  return service.references(campaignFile, offset, withDeclarations).map(shown).toSorted();
}

describe('go to definition', () => {
  it('leads from a name, in any spelling, to its sheet', () => {
    expect(definition(sample('aethys.character.yaml', 'Armure de la Colombe', 'armure de la CO|LOMBE'))).toEqual([
      'colombe.armor.yaml:2 Armure de la Colombe',
    ]);
  });

  it('leads from a word of a roll to the trait, under its other language too', () => {
    expect(definition(sample('aethys.character.yaml', '+ Mythologie', '+ Myth|ology'))).toEqual([
      'aethys.character.yaml:13 Mythologie',
    ]);
  });

  it('leads to the sheet that a variant takes the trait from', () => {
    expect(definition({ 'o.character.yaml': 'name: O\nextends: Morvax\nrolls: { a: Vig|ueur }\n' })).toEqual([
      'morvax.character.yaml:4 Vigueur',
    ]);
  });

  it('leads from a technique’s roll to each character who knows it', () => {
    const files = {
      ...sample('pluie-de-plumes.technique.yaml', 'use:', 'roll: Vig|ueur\nuse:'),
      ...sample('morvax.character.yaml', '[Mur', '[Pluie de Plumes, Mur'),
    };
    expect(definition(files)).toEqual(['aethys.character.yaml:6 Vigueur', 'morvax.character.yaml:4 Vigueur']);
  });

  it('works in a note and in a script', () => {
    expect(definition({ 'n.md': '`roll: Mor|vax: Vigueur`' })).toEqual(['morvax.character.yaml:2 Morvax']);
    const script =
      'name: X\nsides: { A: [Aethys], B: [{ character: Morvax, count: 2 }] }\nscript: [{ do: pass, by: Mor|vax 2 }]';
    expect(definition({ 'x.encounter.yaml': script })).toEqual(['morvax.character.yaml:2 Morvax']);
  });

  it('leads nowhere from a name that nothing has, and ends in a cycle', () => {
    expect(definition(sample('aethys.character.yaml', 'Armure de la Colombe', 'Ri|en'))).toBeUndefined();
    expect(
      definition({ 'a.character.yaml': 'name: A\nextends: B\nrolls: { a: Vi|gueur }\n---\nname: B\nextends: A\n' }),
    ).toEqual([]);
  });
});

describe('references', () => {
  it('finds a character in encounters, variants and notes', () => {
    const files = {
      ...sample('aethys.character.yaml', 'name: Aethys', 'name: Ae|thys'),
      ...variant,
      'n.md': 'Aethys\n`roll: aethys: Vigueur`',
    };
    expect(references(files, false)).toEqual([
      'duel.encounter.yaml:5 Aethys',
      'n.md:2 aethys',
      'ombre.character.yaml:2 Aethys',
    ]);
  });

  it('finds a trait in its sheet, its variants and its notes, and not in a namesake of another sheet', () => {
    const files = {
      ...sample('aethys.character.yaml', 'Mythologie: 3', 'Mytho|logie: 3'),
      ...variant,
      'b.character.yaml': `name: B\n${SAINT}attributes: {}\nskills: { Mythologie: 1 }\nrolls: { a: Mythologie }\n`,
      'n.md': '`roll: B: Mythologie`\n`roll: Ombre: Mythologie`',
    };
    expect(references(files)).toEqual([
      'aethys.character.yaml:13 Mythologie',
      'aethys.character.yaml:26 Mythologie',
      'n.md:2 Mythologie',
      'ombre.character.yaml:4 mythologie',
    ]);
  });

  it('stays within its campaign', () => {
    const other = { 'sub/paravent.yaml': 'system: saint-seiya\n', 'sub/n.md': '`roll: Morvax: Vigueur`' };
    expect(references({ ...sample('morvax.character.yaml', 'Morvax', 'Mor|vax'), ...other }, false)).toEqual([
      'duel.encounter.yaml:6 Morvax',
    ]);
  });
});

describe('symbols', () => {
  it('outlines each sheet of a file, with its values', () => {
    const { service, campaignFile } = editing({
      'a.character.yaml': 'name: A\nskills: { Tir: 3 }\nweapons:\n  - name: Arc\n---\nrank: 2\n',
    });
    const tree = ({ name, detail, children }) => [name, detail, ...children.map(tree)];
    expect(service.outline(campaignFile).map(tree)).toEqual([
      ['A', 'Character', ['skills', '', ['Tir', '3']], ['weapons', '', ['Arc', '']]],
      ['Character', 'Character', ['rank', '2']],
    ]);
  });

  it('finds sheets whatever their accents, whole matches first', () => {
    const { service } = editing({ 'z.armor.yaml': 'name: Épée\n', 'a.armor.yaml': 'name: Écaille de pierre\n' });
    expect(
      service
        .workspaceSymbols('epe')
        .map(({ sheet }) => sheet.name)
        .slice(0, 2),
    ).toEqual(['Épée', 'Écaille de pierre']);
    expect(service.workspaceSymbols('zzz')).toEqual([]);
  });
});
