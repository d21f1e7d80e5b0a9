import { hasChunk, maskComponent } from '@v/body-plan';
import type { MeshChunk } from '@v/formats';
import { isFinest } from '@v/formats/internal';
import type { Game } from '@v/resolver';
import {
  BASE_BODY_TAG,
  GENDERS,
  groupBy,
  ifReadable,
  type ItemLook,
  STATE_AXES,
  unique,
  uniqueBy,
} from '@v/resolver/internal';
import { createFigureBuilder } from '@v/rig';
import { drawnChunks } from '../geometry.js';
import type { ClippingCell } from '../report/report.js';
import type { Collector } from '../survey/collector.js';
import type { UncheckedList } from '../survey/unchecked.js';
import { listed } from '../words.js';
import { type Body, bodyAtHand } from './bodies.js';
import type { Fitting } from './fitting.js';
import { measurePoses } from './measure-poses.js';

/** The state that an item is in on a V who wears nothing else. */
const isAlone = ({ state, components }: ItemLook): boolean =>
  components.length > 0 &&
  (['camera', 'sleeves', 'arms', 'hairType', 'feet'] as const).every((axis) =>
    [undefined, STATE_AXES[axis][0]].includes(state[axis] as never),
  );

/** Colourways share a shape. */
const shapeOf = ({ area, definitionTags, components }: ItemLook): string =>
  JSON.stringify([
    area,
    definitionTags,
    components.map(({ name, geometry, chunkMask }) => [name, geometry, chunkMask]),
  ]);

async function restShapes(
  game: Game,
  body: Body,
  look: ItemLook,
): Promise<Pick<Fitting, 'hiddenSkin' | 'cloth'>> {
  const [hiddenSkin, cloth]: MeshChunk[][] = [[], []];
  const { parts } = await body.shapes[0].plan([]);
  for (const { component: name, geometry, chunkMask } of parts.filter(
    ({ layer }) => layer === 'body',
  )) {
    const masked = maskComponent({ name, chunkMask }, [look], game.rules.tagMasks).chunkMask;
    (await ifReadable(game.loadMesh(geometry)))?.chunks.forEach((chunk, index) => {
      if (isFinest(chunk) && hasChunk(chunkMask, index) && !hasChunk(masked, index))
        hiddenSkin.push(chunk);
    });
  }
  for (const { geometry, chunkMask, enabled } of look.components) {
    const mesh = enabled === false ? undefined : await ifReadable(game.loadMesh(geometry));
    if (mesh) cloth.push(...drawnChunks(mesh, chunkMask));
  }
  return { hiddenSkin, cloth };
}

/** Puts each shape of each item on the bodies at hand, and then one item of each slot together. */
export async function fitItems(
  collector: Collector,
  all: readonly ItemLook[],
  unchecked: UncheckedList,
): Promise<Fitting[]> {
  const { game } = collector;
  const builder = createFigureBuilder();
  const fittings: Fitting[] = [];
  for (const gender of GENDERS) {
    const own = all.filter((look) => look.state.gender === gender && isAlone(look));
    const body = own.length > 0 ? await bodyAtHand(game, gender) : undefined;
    if (!body) {
      if (own.length > 0) unchecked.add('clipping', `${gender} (no body is at hand)`);
      continue;
    }
    const absent = unique(
      own.flatMap(({ state }) => (state.body === body.type ? [] : (state.body ?? []))),
    );
    if (absent.length > 0) unchecked.add('clipping', `${gender} ${listed(absent)} (not installed)`);
    const refitted = new Set(
      own.filter(({ state }) => state.body === body.type).map(({ item }) => item),
    );
    const fitting = own.filter(
      ({ item, state }) => state.body === (refitted.has(item) ? body.type : BASE_BODY_TAG),
    );
    const shapes = [...groupBy(fitting, shapeOf).values()];
    const outfit = uniqueBy(
      shapes.map(([look]) => look),
      ({ area, outfitSlot }) => outfitSlot ?? area,
    );
    const measureAll = async (
      looks: readonly ItemLook[],
      done: number,
    ): Promise<ClippingCell[]> => {
      const cells: ClippingCell[] = [];
      for (const { label, plan } of body.shapes) {
        const planned = await plan(looks);
        const figure = builder.build(planned, await game.load(planned), { fit: 'support' });
        cells.push(
          ...(await measurePoses(figure, label, () =>
            collector.pause('clipping', done, shapes.length + 1),
          )),
        );
      }
      return cells;
    };
    for (const [done, looks] of shapes.entries()) {
      fittings.push({
        looks,
        ...(await restShapes(game, body, looks[0])),
        cells: await measureAll([looks[0]], done),
      });
    }
    if (outfit.length > 1) {
      fittings.push({
        looks: outfit,
        hiddenSkin: [],
        cloth: [],
        cells: await measureAll(outfit, shapes.length),
      });
    }
  }
  return fittings;
}
