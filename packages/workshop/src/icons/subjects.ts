import { type Gender, type Note, planV } from '@v/body-plan';
import type { Game, PartAssets } from '@v/resolver';
import { GENDERS, type ItemLook, type ModItem } from '@v/resolver/internal';
import type { Figure, FigureBuilder } from '@v/rig';
import { isBodyPath } from '../bodies/body-paths.js';

/** An item by itself, as one gender wears it. */
export interface Subject {
  readonly gender: Gender;
  readonly figure: Figure;
  /** Equal for two subjects exactly when they have the same meshes and materials. */
  readonly key: string;
}

/** Shoes bring their own feet, and some tops their own trunk. Neither is the item. */
const isSkin = ({ materials }: PartAssets): boolean =>
  materials.some(Boolean) && materials.every((one) => !one || /^skin(_|$)/i.test(one.template));

/** The first state that draws the most. The plain one comes first, but an item may lack it. */
function fullestLook(
  { resources }: Game,
  { looks }: ModItem,
  gender: Gender,
): ItemLook | undefined {
  const [fullest] = looks
    .filter(({ state }) => state.gender === gender && state.camera !== 'fpp')
    .map((look) => ({
      ...look,
      components: look.components.filter(
        ({ geometry, enabled = true }) =>
          enabled && !isBodyPath(geometry) && resources.exists(geometry),
      ),
    }))
    .filter(({ components }) => components.length > 0)
    .sort((a, b) => b.components.length - a.components.length);
  return fullest;
}

async function buildAlone(game: Game, builder: FigureBuilder, look: ItemLook): Promise<Figure> {
  // Without its tags and area, no rule can hide the item.
  const items = [{ id: look.item.name, area: 'Outfit', components: look.components }];
  const plan = planV({ gender: look.state.gender, items }, game.rules);
  const assets = await game.load(plan);
  const clothes = plan.parts.filter(
    ({ id }) => assets.parts.has(id) && !isSkin(assets.parts.get(id)!),
  );
  const parts = clothes.length > 0 ? clothes : plan.parts;
  const figure = builder.build({ ...plan, parts, notes: [] }, assets);
  // It stands in the bind pose, so the clips need not travel with it.
  return { ...figure, animation: undefined };
}

/** What an item's icons show: nothing, one subject, or one for each gender where they differ. */
export async function listSubjects(
  game: Game,
  builder: FigureBuilder,
  item: ModItem,
): Promise<{ subjects: Subject[]; faults: Note[] }> {
  const subjects: Subject[] = [];
  const faults: Note[] = [];
  for (const gender of GENDERS) {
    const look = fullestLook(game, item, gender);
    if (!look) continue;
    const figure = await buildAlone(game, builder, look);
    const drawn = figure.parts.filter(({ chunks }) => chunks.some(({ indices }) => indices.length));
    const key = drawn.map((part) => part.key).join(' ');
    if (drawn.length === 0) faults.push(...figure.notes);
    else if (key !== subjects[0]?.key) subjects.push({ gender, figure, key });
  }
  return { subjects, faults: [...faults, ...(item.looks[0]?.notes ?? [])] };
}
