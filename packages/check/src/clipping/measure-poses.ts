import { tenths } from '@v/body-plan/internal';
import type { ClippingPair } from '@v/fit';
import { unique, uniqueBy } from '@v/resolver/internal';
import { createPoser, type Figure, type FigureClipping, measureFigure } from '@v/rig';
import { CM2, MM } from '../geometry.js';
import type { ClippingCell } from '../report/report.js';

const BIND_POSE = 'bind pose';
/** Besides the bind pose. The game has hundreds of clips, most of them much alike. */
const MAX_CLIPS = 4;
/** Square metres of skin for each sample. */
const SAMPLE_AREA = 1e-4;

/** The body is meant to pass through the lids that close a neck, a cuff or a waist. */
const showing = ({ visibleArea, capArea }: ClippingPair): number => visibleArea - capArea;

/** The joint that most of a part's poking vertices follow. */
function hottestJoint(
  { parts, skeleton }: Figure,
  { heat }: FigureClipping,
  id: string,
): string | undefined {
  const part = parts.find((one) => one.id === id);
  const counts = new Map<number, number>();
  part?.chunks.forEach(({ skin }, chunk) =>
    heat.get(id)?.[chunk].forEach((depth, vertex) => {
      const joint = part.binding.joints[skin.joints[vertex * skin.influences]];
      if (depth > 0) counts.set(joint, (counts.get(joint) ?? 0) + 1);
    }),
  );
  const [hottest] = [...counts].sort((a, b) => b[1] - a[1]);
  return hottest && skeleton.names[hottest[0]];
}

/** A cell for each pose, for each pair of layers that meet in any. */
export async function measurePoses(
  figure: Figure,
  body: string,
  pause: () => Promise<void>,
): Promise<ClippingCell[]> {
  const parts = new Map(figure.parts.map(({ id, planned }) => [id, planned]));
  const clothes = [...parts.values()].filter(
    ({ section, layer }) => section === 'item' && layer === 'garment',
  );
  const items = unique(clothes.map(({ owner }) => owner));
  // Of items worn together, what each does to the body is known already.
  const isNew = ({ inner, outer }: ClippingPair): boolean =>
    items.length < 2 ||
    (parts.get(inner)?.layer === 'garment' && parts.get(inner)?.owner !== parts.get(outer)?.owner);
  const poser = figure.animation && createPoser(figure);
  const clips = (poser?.clips ?? []).toSorted(
    (a, b) => Number(b.name === poser?.idle) - Number(a.name === poser?.idle),
  );
  const poses: { pose: string; pairs: (ClippingPair & { joint?: string })[] }[] = [];
  for (const clip of [undefined, ...clips.slice(0, MAX_CLIPS)]) {
    poser?.pose(clip?.name ?? null, (clip?.duration ?? 0) / 2);
    const clipping = measureFigure(figure, { poser: clip && poser, sampleArea: SAMPLE_AREA });
    const pairs = clipping.pairs
      .filter((pair) => showing(pair) > 0 && isNew(pair))
      .map((pair) => ({ ...pair, joint: hottestJoint(figure, clipping, pair.inner) }));
    poses.push({ pose: clip?.name ?? BIND_POSE, pairs });
    await pause();
  }

  const met = poses.flatMap(({ pairs }) => pairs.map(({ inner, outer }) => ({ inner, outer })));
  // An item that is clean gets its row too.
  const skin = [...parts.values()].find(
    ({ layer, section }) => layer === 'body' && section !== 'head' && section !== 'arms',
  );
  if (met.length === 0 && items.length === 1 && skin)
    met.push({ inner: skin.id, outer: clothes[0].id });
  return uniqueBy(met, ({ inner, outer }) => `${inner} ${outer}`).flatMap(({ inner, outer }) =>
    poses.map(({ pose, pairs }) => {
      const pair = pairs.find((one) => one.inner === inner && one.outer === outer);
      return {
        items,
        gender: figure.plan.gender,
        body,
        pose,
        inner: parts.get(inner)?.component ?? inner,
        outer: parts.get(outer)?.component ?? outer,
        areaCm2: tenths(CM2 * (pair ? showing(pair) : 0)),
        depthMm: tenths(MM * (pair?.maxDepth ?? 0)),
        ...(pair?.joint && { joint: pair.joint }),
      };
    }),
  );
}
