import schema from '../../../../schemas/custom/house-rules.schema.json';
import type { GameDefinition } from '../../../generated/sheets/game';
import { msg, type Label } from '../../../text/translate';
import type { WrittenEffects } from '../../effects/effect';
import { WEAR_FORMULA } from '../../effects/wear';
import { Refusal } from '../../refusal';
import { XP_COST, xpFormula } from '../../sheet/experience';
import type { GameSystem, HouseRulesSpec } from '../../system';
import { fightOf } from './fight';
import { definitionFaults, isError } from './file/faults';
import { rulebookFor, type Rulebook, type WrittenRoll } from './file/rulebook';
import type { Custom } from './game';
import { derive, derivedTraits } from './sheet/derive';
import { describeArmor, describeEquipment, describeTechnique } from './sheet/describe';
import { inspectCharacter, inspectTechnique } from './sheet/inspect';
import { check, rollingOf, techniqueRoll } from './sheet/rolls';
import { schemaOf } from './sheet/schemas';
import { gaugesOf, life, meters, traitsOf, vitality } from './sheet/stats';
import { prepare } from './sheet/strikes';
import { templatesOf } from './sheet/templates';

/** What the game file settles is no house rule. */
function houseRulesOf(book: Rulebook): HouseRulesSpec {
  const settled = [book.check && 'check-roll', book.out && 'out-at'];
  const open = Object.entries(schema.properties).filter(([name]) => !settled.includes(name));
  return {
    schema: { properties: Object.fromEntries(open) },
    formulas: { 'check-roll': { variables: ['score'] }, 'armor-wear': WEAR_FORMULA, [XP_COST]: xpFormula([]) },
  };
}

function withEffects(definition: GameDefinition, expand: (written: WrittenEffects) => WrittenEffects): GameDefinition {
  const inRoll = <Roll extends WrittenRoll | undefined>(roll: Roll): Roll => {
    const outcomes = roll?.outcomes?.map((one) =>
      one.effect === undefined ? one : { ...one, effect: expand(one.effect) },
    );
    return outcomes ? { ...roll, outcomes } : roll;
  };
  const { check: written, fight } = definition;
  const reactions =
    fight?.reactions && Object.entries(fight.reactions).map(([name, one]) => [name, inRoll(one)] as const);
  return {
    ...definition,
    check: inRoll(written),
    fight: fight && { ...fight, attack: inRoll(fight.attack), reactions: reactions && Object.fromEntries(reactions) },
  };
}

function compiled(definition: GameDefinition, title: Label): GameSystem<Custom> {
  const book = rulebookFor(definition);
  const rolling = rollingOf(book);
  const system: GameSystem<Custom> = {
    id: definition.id,
    title,
    family: 'custom',
    data: {
      definition,
      redefined: (other) => customSystem(other as GameDefinition),
      withEffects(expand) {
        const expanded = withEffects(definition, expand);
        return JSON.stringify(expanded) === JSON.stringify(definition) ? system : compiled(expanded, title);
      },
      schemaOf: (kind) => schemaOf(definition, kind),
    },
    traits: traitsOf(definition),
    signedTraits: true,
    ...(book.derived.size > 0 && { derivedTraits }),
    houseRules: houseRulesOf(book),
    fallibleFormulas: book.formulas.flatMap(({ expression }) => (expression.divides ? expression : [])),
    rolling,
    fight: fightOf(book),
    templates: templatesOf(book, rolling.percentages ? 50 : 2),
    gauges: gaugesOf(definition),
    severalActions: true,
    initiative: 'once',
    prepare,
    life,
    check,
    techniqueRoll,
    meters,
    derive,
    vitality,
    inspectCharacter,
    inspectTechnique,
    describeArmor,
    describeTechnique,
    describeEquipment,
  };
  return system;
}

/** Throws a `Refusal` for a definition that has an error. */
export function customSystem(definition: GameDefinition): GameSystem<Custom> {
  const error = definitionFaults(definition).find(isError);
  if (error) throw new Refusal(error.message);
  return compiled(definition, definition.name ?? definition.id);
}

/** The game of a file that would say nothing. */
export const generic = compiled({ id: 'generic' }, msg('Generic tracker'));
