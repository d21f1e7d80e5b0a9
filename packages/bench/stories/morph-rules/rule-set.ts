// What the morph rule stories share: a shot of the jeans under some rules, and the rules' table.
import { type DiagnosedItem, diagnoseMorphRules, type MorphRule } from '@v/body-plan';
import { html, type TemplateResult } from 'lit-html';
import { badge, sentence, signed } from '../../src/ui/index.js';
import {
  BOOTS,
  builtPart,
  CAP,
  code,
  GLASSES,
  JACKET,
  JEANS,
  type Picture,
  printed,
  prose,
  reasons,
  SHOES,
  type Shot,
} from '../frame/index.js';

const EQUIPMENT_TYPES = {
  [BOOTS]: 'Boots.High',
  [SHOES]: 'Shoes.Trainers',
  [JACKET]: 'Jacket',
  [GLASSES]: 'Glasses',
  [CAP]: 'Hat',
};

/** Draws the jeans in at the calf. */
export const TUCK = 'Boots_high';
/** Pushes the hems up, so that its weight can be read off the leg. */
export const RAISE = 'Boots_low';

export const onJeans = (
  equipmentType: string,
  slot: string,
  morph: string,
  value: number,
): MorphRule => ({
  equipmentType,
  slot,
  targetSlot: 'Legs',
  morph,
  value,
});

/** The fit is off, so that only the rules shape the jeans. */
export function underRules(
  caption: string,
  wear: readonly string[],
  rules: readonly MorphRule[],
  types: Readonly<Record<string, string>> = EQUIPMENT_TYPES,
): Shot {
  // A rule's type must be some record's, or the plan takes it for a misspelling.
  const isNamed = (type: string): boolean =>
    rules.some((rule) => type.startsWith(rule.equipmentType));
  const equipmentTypes = Object.fromEntries(
    Object.entries(types).filter(([item, type]) => wear.includes(item) || isNamed(type)),
  );
  return { caption, look: { wear, morphRules: { rules, equipmentTypes }, fit: 'off' } };
}

export const weightOf = ({ plan }: Picture, morph: string): number =>
  plan.parts.flatMap((part) => part.ruleMorphs).find((set) => set.morph === morph)?.value ?? 0;

export const weights = (pictures: readonly Picture[], morph: string): string[] =>
  pictures.map((picture) => `\`${morph}\` is ${weightOf(picture, morph)}`);

/** The height of the jeans' lowest point, in metres. */
export const hemOf = (picture: Picture): number =>
  builtPart(picture, JEANS)!.chunks[0].positions.reduce(
    (lowest, value, at) => (at % 3 === 2 ? Math.min(lowest, value) : lowest),
    Infinity,
  );

export function diagnose(picture: Picture): ReturnType<typeof diagnoseMorphRules> {
  const { rules, equipmentTypes } = picture.shot.look.morphRules!;
  const equipped = picture.plan.items.map(({ id, area }): DiagnosedItem => ({
    slot: area,
    equipmentType: equipmentTypes[id] ?? '',
    meshes: builtPart(picture, id)?.chunks.map(({ source }) =>
      source.morphs.map(({ name }) => name),
    ),
  }));
  return diagnoseMorphRules(rules, equipped);
}

export function rulesTable(picture: Picture, title = 'Rules, in order'): TemplateResult {
  const outcomes = diagnose(picture);
  return reasons(title, picture.shot.look.morphRules!.rules, {
    While: ({ equipmentType, slot }) =>
      html`${code(equipmentType)}<small>is worn in ${slot}</small>`,
    Set: ({ morph, targetSlot }) => html`${code(morph)}<small>on ${targetSlot}</small>`,
    '#To': ({ value }) => html`<b>${signed(value)}</b>`,
    Outcome: (_, at) => {
      const { code: outcome, message } = outcomes[at];
      return html`${badge(outcome, outcome === 'applied' ? 'good' : 'warning')}
        <small>${prose(sentence(message))}</small>`;
    },
  });
}

export const influenceLines = ({ plan: { morphInfluences } }: Picture): string[] =>
  morphInfluences.length > 0
    ? [
        'const [{ value, reason }] = plan.morphInfluences;',
        printed(
          'value, reason.code',
          `${morphInfluences[0].value} ${morphInfluences[0].reason.code}`,
        ),
      ]
    : [printed('plan.morphInfluences.length', 0)];

export const MORPH_BASIS = { ours: 'the game has no morph rules; they are this project’s layer' };
