import { hasChunk, maskComponent, type Plan } from '@v/body-plan';
import type { MeshChunk } from '@v/formats';
import type { Game } from '@v/resolver';
import {
  type ClippingPair,
  createFigureBuilder,
  createPoser,
  type FigureBuilder,
  measureFigure,
} from '@v/rig';
import { groupBy, unique, uniqueBy } from '../collect.js';
import type { ClippingCell } from '../report.js';
import { drawnChunks, isFinest, MM } from '../rules/shapes.js';
import { attempt } from '../survey/mod-files.js';
import { AXES, BASE_BODY, GENDERS } from '../survey/states.js';
import type { Look, Survey } from '../survey/survey.js';
import type { Walk } from '../survey/walk.js';
import { listed } from '../words.js';
import { type Body, bodyAtHand } from './bodies.js';
import type { Fitting } from './fitting.js';

const BIND_POSE = 'bind pose';
/** Besides the bind pose. The game has hundreds of clips, most of them much alike. */
const MAX_CLIPS = 4;
/** Square metres of skin for each sample. */
const SAMPLE_AREA = 1e-4;
const CM2 = 1e4;

const round = (value: number): number => Math.round(value * 10) / 10;

/** The state that an item is in on a V who wears nothing else. */
const isAlone = ({ state, components }: Look): boolean =>
  components.length > 0 &&
  (['camera', 'sleeves', 'arms', 'hairType', 'feet'] as const).every((axis) =>
    [undefined, AXES[axis][0]].includes(state[axis] as never),
  );

/** Colourways share a shape. */
const shapeOf = ({ area, definitionTags, components }: Look): string =>
  JSON.stringify([
    area,
    definitionTags,
    components.map(({ name, geometry, chunkMask }) => [name, geometry, chunkMask]),
  ]);

async function measure(
  game: Game,
  builder: FigureBuilder,
  plan: Plan,
  body: string,
  pause: () => Promise<void>,
): Promise<ClippingCell[]> {
  const figure = builder.build(plan, await game.load(plan), { fit: 'support' });
  const parts = new Map(figure.parts.map(({ id, planned }) => [id, planned]));
  const clothes = [...parts.values()].filter(
    ({ section, layer }) => section === 'item' && layer === 'garment',
  );
  const items = unique(clothes.map(({ owner }) => owner));
  const poser = figure.animation && createPoser(figure);
  const clips = (poser?.clips ?? []).toSorted(
    (a, b) => Number(b.name === poser?.idle) - Number(a.name === poser?.idle),
  );
  const poses: { pose: string; pairs: ClippingPair[] }[] = [];
  for (const clip of [undefined, ...clips.slice(0, MAX_CLIPS)]) {
    poser?.pose(clip?.name ?? null, (clip?.duration ?? 0) / 2);
    const { pairs } = measureFigure(figure, { poser: clip && poser, sampleArea: SAMPLE_AREA });
    // Of items worn together, what each does to the body is known already.
    const isNew = ({ inner, outer }: ClippingPair): boolean =>
      items.length < 2 ||
      (parts.get(inner)?.layer === 'garment' &&
        parts.get(inner)?.owner !== parts.get(outer)?.owner);
    poses.push({
      pose: clip?.name ?? BIND_POSE,
      pairs: pairs.filter((pair) => pair.visibleArea > 0 && isNew(pair)),
    });
    await pause();
  }
  const met = poses.flatMap(({ pairs }) => pairs.map(({ inner, outer }) => ({ inner, outer })));
  // An item that is clean gets its row too.
  const skin = [...parts.values()].find(
    ({ layer, section }) => layer === 'body' && section !== 'head' && section !== 'arms',
  );
  const clean =
    met.length === 0 && items.length === 1 && skin
      ? [{ inner: skin.id, outer: clothes[0].id }]
      : [];
  return uniqueBy([...met, ...clean], ({ inner, outer }) => `${inner} ${outer}`).flatMap(
    ({ inner, outer }) =>
      poses.map(({ pose, pairs }) => {
        const pair = pairs.find((one) => one.inner === inner && one.outer === outer);
        return {
          items,
          gender: plan.gender,
          body,
          pose,
          inner: parts.get(inner)?.component ?? inner,
          outer: parts.get(outer)?.component ?? outer,
          areaCm2: round(CM2 * (pair?.visibleArea ?? 0)),
          depthMm: round(MM * (pair?.maxDepth ?? 0)),
        };
      }),
  );
}

async function restShapes(
  game: Game,
  body: Body,
  look: Look,
): Promise<Pick<Fitting, 'skin' | 'hiddenSkin' | 'cloth'>> {
  const [skin, hiddenSkin, cloth]: MeshChunk[][] = [[], [], []];
  const { parts } = await body.shapes[0].plan([]);
  for (const { component: name, geometry, chunkMask } of parts.filter(
    ({ layer }) => layer === 'body',
  )) {
    const masked = maskComponent({ name, chunkMask }, [look], game.rules.tagMasks).chunkMask;
    (await attempt(game.loadMesh(geometry)))?.chunks.forEach((chunk, index) => {
      if (!isFinest(chunk) || !hasChunk(chunkMask, index)) return;
      skin.push(chunk);
      if (!hasChunk(masked, index)) hiddenSkin.push(chunk);
    });
  }
  for (const { geometry, chunkMask, enabled } of look.components) {
    const mesh = enabled === false ? undefined : await attempt(game.loadMesh(geometry));
    if (mesh) cloth.push(...drawnChunks(mesh, chunkMask));
  }
  return { skin, hiddenSkin, cloth };
}

/** Puts each shape of each item on the bodies at hand, and then one item of each slot together. */
export async function fitItems(
  walk: Walk,
  all: readonly Look[],
  leaveUnchecked: Survey['leaveUnchecked'],
): Promise<Fitting[]> {
  const { game } = walk;
  const builder = createFigureBuilder();
  const fittings: Fitting[] = [];
  for (const gender of GENDERS) {
    const own = all.filter((look) => look.state.gender === gender && isAlone(look));
    const body = own.length > 0 ? await bodyAtHand(game, gender) : undefined;
    if (!body) {
      if (own.length > 0) leaveUnchecked('clipping', `${gender} (no body is at hand)`);
      continue;
    }
    const absent = unique(
      own.flatMap(({ state }) => (state.body === body.type ? [] : (state.body ?? []))),
    );
    if (absent.length > 0)
      leaveUnchecked('clipping', `${gender} ${listed(absent)} (not installed)`);
    const refitted = new Set(
      own.filter(({ state }) => state.body === body.type).map(({ item }) => item),
    );
    const fitting = own.filter(
      ({ item, state }) => state.body === (refitted.has(item) ? body.type : BASE_BODY),
    );
    const shapes = [...groupBy(fitting, shapeOf).values()];
    const outfit = uniqueBy(
      shapes.map(([look]) => look),
      ({ area, outfitSlot }) => outfitSlot ?? area,
    );
    const measureAll = async (looks: readonly Look[], done: number): Promise<ClippingCell[]> => {
      const cells: ClippingCell[] = [];
      for (const { label, plan } of body.shapes) {
        cells.push(
          ...(await measure(game, builder, await plan(looks), label, () =>
            walk.pause('clipping', done, shapes.length + 1),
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
        skin: [],
        hiddenSkin: [],
        cloth: [],
        cells: await measureAll(outfit, shapes.length),
      });
    }
  }
  return fittings;
}
