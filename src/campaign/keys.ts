import { normalizeName } from '../text/names';
import type { Schema } from './schema';

/** The French words that people type for a key, once folded. One word may stand for a key of several games. */
const FRENCH: Readonly<Record<string, string>> = {
  system: 'systeme, jeu',
  name: 'nom, titre',
  extends: 'etend, herite de, variante de',
  rank: 'rang',
  attributes: 'attributs, caracteristiques',
  skills: 'competences',
  skill: 'competence',
  life: 'vie, pv, points de vie',
  current: 'actuel, actuelle, courant',
  damage: 'degats, dommages',
  'seventh-sense': 'septieme sens, 7e sens',
  god: 'dieu',
  armor: 'armure',
  armored: 'en armure',
  weapons: 'armes',
  items: 'objets',
  shield: 'bouclier',
  modifiers: 'modificateurs',
  conditions: 'etats',
  rolls: 'jets',
  roll: 'jet',
  value: 'valeur',
  use: 'usage, utilisation',
  cost: 'cout',
  targets: 'cibles',
  'weak-point': 'point faible',
  'extra-actions': 'actions supplementaires',
  effect: 'effet',
  turns: 'tours',
  sides: 'camps',
  character: 'personnage',
  count: 'nombre, quantite',
  hidden: 'cache',
  tactic: 'tactique',
  tactics: 'tactiques',
  by: 'par',
  dice: 'des',
  legend: 'legende',
  willpower: 'volonte',
  epic: 'epique, epiques, attributs epiques',
  accuracy: 'precision',
  speed: 'vitesse',
  soak: 'absorption',
  bashing: 'contondant, contondants',
  lethal: 'letal, letaux',
  aggravated: 'aggrave, aggraves',
  wounds: 'blessures',
  attack: 'attaque',
  dodge: 'esquive',
  counter: 'contre, contre attaque',
  range: 'portee',
  encumbrance: 'encombrement',
  penalty: 'malus, penalite',
  inflicts: 'inflige',
  heals: 'soigne, soins',
  cures: 'guerit',
  'house-rules': 'regles maison',
  ignore: 'ignorer',
  severity: 'gravite, severite',
};

function loosely(typed: string): string {
  return normalizeName(typed.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replaceAll('_', ' '));
}

/** The schema's key that `typed` spells, whatever its case, accents, or spaces versus hyphens. */
export function keyIn({ properties }: Schema, typed: string): string | undefined {
  if (!properties) return undefined;
  if (typed in properties) return typed;
  return [normalizeName(typed), loosely(typed)].map((key) => key.replaceAll(' ', '-')).find((key) => key in properties);
}

/** The schema's key that `typed` is the French for. */
export function frenchKeyIn({ properties = {} }: Schema, typed: string): string | undefined {
  const normalized = loosely(typed);
  return Object.keys(properties).find((key) => FRENCH[key]?.split(', ').includes(normalized));
}
