import { describe, expect, it } from 'vitest';
import { freeFileName, tidy } from '../../../src/campaign/scaffold';

describe('a name in a new sheet', () => {
  it('loses the line ends and control characters of a paste', () => {
    expect(tidy(' Aethys\r\n\tde la\u0007 Colombe\u00a0')).toBe('Aethys de la Colombe');
  });
});

describe('the name of a new file', () => {
  it.each([
    ["Mur d'Obsidienne", 'mur-d-obsidienne'],
    ['Cœur Brisé', 'coeur-brise'],
    ['007', '007'],
    ['a: b', 'a-b'],
    ['聖闘士', '聖闘士'],
    ['../../autre/dossier', 'autre-dossier'],
    ['C:\\chef?', 'c-chef'],
    ['???', 'untitled'],
    ['Aux', 'aux-1'],
  ])('for %s is %s', (name, stem) => {
    expect(freeFileName(name, '.armor.yaml')).toBe(`${stem}.armor.yaml`);
  });

  it('takes the next free number, whatever the case of the files that are there', () => {
    expect(freeFileName('Garde', '.armor.yaml', ['GARDE.armor.yaml', 'garde-2.armor.yaml'])).toBe('garde-3.armor.yaml');
  });

  it('fits in 255 bytes', () => {
    expect(Buffer.byteLength(freeFileName('𠮷'.repeat(200), '.technique.yaml'))).toBeLessThanOrEqual(255);
  });
});
