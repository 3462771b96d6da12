import { normalizeName, sameName } from '../text/names';
import type { Schema } from './schema';

/** The French words that people type for a key, once folded. One word may stand for a key of several games. */
const FRENCH: Readonly<Record<string, string>> = {
  system: 'systeme, jeu',
  name: 'nom',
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
  items: 'objets, inventaire',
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
  effect: 'effet, effets',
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
  counter: 'contre, contre attaque, parade',
  range: 'portee',
  encumbrance: 'encombrement',
  penalty: 'malus, penalite',
  inflicts: 'inflige',
  heals: 'soigne, soins',
  cures: 'guerit',
  'house-rules': 'regles maison',
  ignore: 'ignorer',
  severity: 'gravite, severite',
  'legend-points': 'points de legende',
  'mobility-penalty': 'malus de mobilite, penalite de mobilite',
  piercing: 'perforant, perforante',
  firearm: 'arme a feu',
  bulletproof: 'pare balles',
  'each-turn': 'chaque tour, a chaque tour, par tour',
  prevents: 'empeche, interdit',
  held: 'tenu, retenu, immobilise',
  when: 'quand, si, tant que',
  on: 'sur',
  stacks: 'cumul, cumulable, se cumule',
  lasting: 'durable, persistant',
  uses: 'usages, utilisations',
  revives: 'ranime, reanime',
  'ignores-armor': "ignore armure, ignore l'armure",
  'resisted-by': 'resiste par, resistance',
  protects: 'protege',
  regenerates: 'regenere, regeneration',
  counters: 'compteurs',
  player: 'joueur, joueuse',
  xp: "experience, points d'experience, px",
  virtues: 'vertus',
  level: 'niveau',
  groups: 'groupes',
  arrives: 'arrive, arrivee',
  with: 'avec',
  auto: 'automatique, automatiques',
};

/** Other words, in either language, that often stand for a key and may also mean something else. */
const SYNONYMS: Readonly<Record<string, string>> = {
  name: 'titre, title',
  attributes: 'stats, characteristics, caracs',
  skills: 'abilities, capacites, aptitudes, talents',
  life: 'hp, health, hit points, sante',
  items: 'inventory, equipment, equipement, gear',
  techniques: 'powers, pouvoirs',
  portrait: 'image, photo, picture, illustration, avatar',
  notes: 'biographie, biography, histoire, historique, background',
  counter: 'parry',
  defense: 'parade, parry',
  count: 'quantity, qty, number',
};

/** The French for the values that a key may take, when it is more than an accent away. */
const FRENCH_CHOICES: Readonly<Record<string, string>> = {
  melee: 'contact, au contact, corps a corps, cac',
  ranged: 'distance, a distance, tir',
  any: 'toute, toutes',
  bashing: 'contondant, contondants, contondante',
  lethal: 'letal, letaux, letale',
  aggravated: 'aggrave, aggraves, aggravee',
  attack: 'attaque, attaquer, offensive',
  support: 'soutien',
  passive: 'passif',
  act: 'agir, action',
  defend: 'defendre, se defendre, defense',
  move: 'bouger, se deplacer, deplacement, mouvement',
  self: 'soi, soi meme, lui meme, elle meme',
  target: 'cible, la cible',
  all: 'tous, toutes',
  defense: 'defensive',
  paralysis: 'paralysie',
  psychic: 'psychique',
  boon: 'don',
  knack: 'talent',
  birthright: 'heritage',
};

function loosely(typed: string): string {
  return normalizeName(typed.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replaceAll('_', ' '));
}

/** The schema's key that `typed` spells, whatever its case, accents, or spaces versus hyphens. */
export function keyIn({ properties }: Schema, typed: string): string | undefined {
  if (!properties) return undefined;
  if (typed in properties) return typed;
  const spellings = [normalizeName(typed), loosely(typed)].map((key) => key.replaceAll(' ', '-'));
  // A game file's own keys may have capitals and accents.
  return spellings.find((key) => key in properties) ?? Object.keys(properties).find((key) => sameName(key, typed));
}

function meaningOf(typed: string, words: readonly string[], table: typeof FRENCH): string | undefined {
  const normalized = loosely(typed);
  return words.find((word) => table[word]?.split(', ').includes(normalized));
}

/** The schema's key that `typed` is the French for. */
export function frenchKeyIn({ properties = {} }: Schema, typed: string): string | undefined {
  return meaningOf(typed, Object.keys(properties), FRENCH);
}

/** The schema's key that `typed` may be another word for. */
export function synonymIn({ properties = {} }: Schema, typed: string): string | undefined {
  return meaningOf(typed, Object.keys(properties), SYNONYMS);
}

/** The schema's choice that `typed` is the French for. */
export function frenchChoiceIn(schema: Schema, typed: string): string | undefined {
  return meaningOf(typed, schema.enum?.map(String) ?? [], FRENCH_CHOICES);
}

/** The only one of `words` that starts with `typed`, in English or in French: `L` is `lethal`, and `C` is `bashing`. */
export function wordStartedBy(typed: string, words: readonly string[]): string | undefined {
  const start = normalizeName(typed);
  const found = words.filter((word) =>
    [word, ...(FRENCH[word]?.split(', ') ?? [])].some((one) => one.startsWith(start)),
  );
  return start !== '' && found.length === 1 ? found[0] : undefined;
}
