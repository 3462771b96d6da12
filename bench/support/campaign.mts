import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const SYLLABLES = ['ka', 'mé', 'lo', 'thys', 'or', 'vax', 'ni', 'sha', 'dru', 'el'];

/** A different name for each number. */
export function nameOf(number: number): string {
  const name = Array.from(String(number).padStart(3, '0'), (digit) => SYLLABLES[Number(digit)]).join('');
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function character(number: number, armor: string, technique: string): string {
  const score = (salt: number): number => 1 + ((number * 7 + salt * 3) % 9);
  return `# Character ${number}
system: saint-seiya
name: ${nameOf(number)}
rank: ${number % 7}
attributes:
  Vigueur: ${score(1)}
  Agilité: ${score(2)}
  Intelligence: ${score(3)}
  Psychisme: ${score(4)}
skills:
  Arts martiaux: ${score(5)}
  Technique spéciale: ${score(6)}
  Mythologie: ${score(7)}
  Prière: ${score(8)}
life: { max: ${300 + (number % 200)}, current: ${100 + (number % 200)} }
cosmos: ${150 + (number % 100)}
actions: 2
damage: ${50 + (number % 40)}
seventh-sense: false
armor: ${armor}
techniques:
  - ${technique}
modifiers:
  - { name: Dévot, value: 2, to: Prière }
rolls:
  Se souvenir d'une légende: Intelligence + Mythologie vs ${10 + (number % 15)}
  Soulever un rocher: Vigueur + ${number % 5} vs 20
`;
}

/**
 * A Saint Seiya campaign of `size` sheets, as `{ relativePath: text }`: in each twenty, an armor, a technique and the
 * eighteen characters who use them. With `broken`, each character names an armor that does not exist.
 */
export function generateCampaign(size: number, { broken = false } = {}): Record<string, string> {
  const files: Record<string, string> = { 'paravent.yaml': 'system: saint-seiya\n' };
  for (let number = 0; number < size; number++) {
    const group = Math.floor(number / 20);
    const stem = `house-${Math.floor(number / 500)}/sheet-${number}`;
    const [armor, technique] = [`Armure de ${nameOf(group)}`, `Souffle de ${nameOf(group)}`];
    if (number % 20 === 0)
      files[`${stem}.armor.yaml`] = `system: saint-seiya\nname: ${armor}\nprotection: 20\nextra-actions: 1\n`;
    else if (number % 20 === 1)
      files[`${stem}.technique.yaml`] =
        `system: saint-seiya\nname: ${technique}\nuse: attack\ntype: physique\ncost: 46%\ndamage: 260\n`;
    else files[`${stem}.character.yaml`] = character(number, broken ? `${armor} ${number}` : armor, technique);
  }
  return files;
}

const GAME_FILE = `id: bestiary
attributes: [Vigueur, Agilité, Intelligence, Psychisme, Rang]
skills: [Arts martiaux, Technique spéciale, Mythologie, Prière]
gauges: { life: Vie, cosmos: Cosmos }
weapon: { bonus: 0, damage: 1d6 }
armor: { protection: 0 }
derived:
  Élan: floor((Vigueur + Agilité) / 2)
  Défense: 10 + Élan + armor.protection / 10
check: { roll: 1d10! + score, difficulties: [10, 15, 20] }
fight:
  initiative: 1d10 + Élan
  out: life <= 0
  attack:
    roll: 1d10! + weapon.bonus
    outcomes:
      - { name: Touché, when: total >= target.Défense, damage: weapon.damage - target.armor.protection }
      - { name: Raté }
`;

/** The same sheets in a game file's game. A weapon with formulas takes the place of the keys that it has no use for. */
export function generateBestiary(size: number): Record<string, string> {
  const sheets = Object.entries(generateCampaign(size)).map(([path, text]): [string, string] => [
    path,
    text
      .replace('saint-seiya', 'bestiary')
      .replace(/^actions: 2\ndamage: (\d+)/m, 'weapons:\n  - { name: Poing, bonus: Élan + 2, damage: 1d10 + $1 }')
      .replace(/^(?:rank|seventh-sense|extra-actions|type): .*\n/gm, '')
      .replace('cost: 46%', 'cost: { cosmos: 46% }'),
  ]);
  return { ...Object.fromEntries(sheets), 'bestiary.game.yaml': GAME_FILE };
}

export function writeCampaign(folder: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}
