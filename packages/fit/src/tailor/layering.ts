import { boundsMeet, sharedVolume } from '../geometry/spatial-order.js';
import type { FitLayer } from '../layers.js';
import type { FitCache } from '../outfit/cache.js';
import { liesOver } from '../outfit/layer-mesh.js';
import { exposedOf, inBoth, type Exposed } from './contacts/exposed.js';
import type { Cloth } from './layers/cloth.js';
import type { Collider } from './layers/collider.js';
import { lift, type Lifted } from './lift.js';
import type { Settings } from './settings.js';
import { squeeze } from './squeeze.js';

export interface Garment {
  readonly layer: FitLayer;
  /** As it came. */
  readonly cloth: Cloth;
}

/** Layers whose boxes are further apart than this, in metres, do not meet. */
const APART = 0.01;
/** A garment's own probes are tested against at most this many others: those it overlaps most. */
const MAX_NEIGHBOURS = 4;

/** A garment is buried under this many others, each round this share of its box. */
const BURYING = { layers: 8, share: 0.8 };

const meet = (a: Collider, b: Collider): boolean =>
  a.poses.some(
    ({ bvh }, pose) => b.poses[pose] && boundsMeet(bvh.bounds, b.poses[pose].bvh.bounds, APART),
  );

function neighbours<T extends Collider>(own: Collider, others: readonly T[]): T[] {
  const overlap = ({ poses }: Collider): number =>
    sharedVolume(own.poses[0].bvh.bounds, poses[0].bvh.bounds);
  const most = others.toSorted((a, b) => overlap(b) - overlap(a)).slice(0, MAX_NEIGHBOURS);
  return others.filter((other) => most.includes(other));
}

/** Solves the garments of an outfit one at a time. All arrays are parallel to `garments`. */
export class Layering {
  /** The indexes of the garments that the cache lacked. */
  readonly solved = new Set<number>();

  /** The indexes of those deep in a pile. Fitting them would push the rest far out, for nothing. */
  readonly buried: ReadonlySet<number>;

  /** `garments` are innermost first. */
  constructor(
    private readonly garments: readonly Garment[],
    private readonly settings: Settings,
    private readonly cache: FitCache,
  ) {
    const boxes = garments.map(({ cloth }) => cloth.poses[0].bvh.bounds);
    const isBuried = (index: number): boolean => {
      const box = boxes[index];
      const covers = garments.filter(
        ({ layer }, at) =>
          liesOver(layer, garments[index].layer) &&
          sharedVolume(box, boxes[at]) > BURYING.share * sharedVolume(box, box),
      );
      return covers.length >= BURYING.layers;
    };
    this.buried = new Set([...garments.keys()].filter(isBuried));
  }

  /** The garments that lie over this one, or under it, and meet it as the `cloths` now are. */
  around(index: number, cloths: readonly Cloth[], side: 'over' | 'under'): number[] {
    const own = this.garments[index].layer;
    return [...this.garments.keys()].filter((other) => {
      const { layer } = this.garments[other];
      const isOnSide = side === 'over' ? liesOver(layer, own) : liesOver(own, layer);
      return isOnSide && meet(cloths[index], cloths[other]);
    });
  }

  /** From the outside in, each garment gives way to those over it. */
  squeezeAll(): Cloth[] {
    const { garments, settings, cache } = this;
    const cloths = garments.map(({ cloth }) => cloth);
    for (let index = cloths.length - 1; index >= 0; index--) {
      if (this.buried.has(index)) continue;
      const own = cloths[index];
      const outers = neighbours(
        own,
        this.around(index, cloths, 'over').map((at) => cloths[at]),
      );
      const under = this.around(index, cloths, 'under').filter((at) => !this.buried.has(at));
      const inners = under.map((at) => cloths[at]);
      cloths[index] = cache.get(
        ['squeeze', settings.gap, settings.maxStretch, ...outers, own, outers.length, ...inners],
        () => squeeze(own, outers, inners, settings, this.areUnaltered(outers)),
      );
    }
    return cloths;
  }

  /** From the inside out, each garment is lifted over those under it. No `rounds` only measures. */
  liftAll(start: readonly Cloth[], rounds?: number): Lifted[] {
    const { garments, settings, cache, buried } = this;
    const cloths = [...start];
    const results: Lifted[] = [];
    const exposures = new Map<number, Exposed[]>();
    const exposureOf = (index: number): Exposed[] => {
      const { score } = garments[index].layer;
      const own = cloths[index];
      const isPeer = (at: number): boolean =>
        buried.has(index) ? buried.has(at) : garments[at].layer.score === score;
      const peers = cloths.filter((peer, at) => isPeer(at) && meet(own, peer));
      return cache.get(['exposed', own, ...peers], () => exposedOf(own, peers));
    };
    start.forEach((own, index) => {
      if (buried.has(index)) {
        results[index] = cache.get(['buried', own], () => ({
          cloth: own,
          uncovered: [],
          residuals: [],
        }));
        return;
      }
      const under = this.around(index, cloths, 'under').reverse();
      for (const at of under) if (!exposures.has(at)) exposures.set(at, exposureOf(at));
      const skin = cache.get(['exposed', own.body], () => exposedOf(own.body, []));
      const bare = [skin, ...under.map((at) => exposures.get(at)!)];
      const between = under.map((at) => results[at]);
      const key = ['lift', settings.gap, settings.maxStretch, rounds, own, ...bare, ...between];
      results[index] = cache.get(key, () => {
        if (rounds === undefined) this.solved.add(index);
        const exposed = bare
          .flatMap((poses) => poses.slice(0, own.poses.length))
          .map((all) => uncoveredBy(between, all));
        const inners = between.map(({ cloth }) => cloth);
        const fitted = under.filter((at) => !buried.has(at)).map((at) => cloths[at]);
        const onlyIfSeen = this.areUnaltered([own, ...inners]);
        return lift(own, exposed, neighbours(own, fitted), settings, onlyIfSeen, rounds);
      });
      cloths[index] = results[index].cloth;
    });
    return results;
  }

  /** Between garments that are as their makers left them, only a fault that shows is mended. */
  private areUnaltered(cloths: readonly Cloth[]): boolean {
    return cloths.every((own) => this.garments.some(({ cloth }) => cloth === own));
  }
}

function uncoveredBy(covers: readonly Lifted[], { layer, pose, probes: all }: Exposed): Exposed {
  let probes = all;
  for (let i = 0; i < covers.length && probes.length > 0; i++) {
    const left = covers[i].uncovered.find((own) => own.layer === layer && own.pose === pose);
    if (left) probes = probes === all ? left.probes : inBoth(probes, left.probes);
  }
  return { layer, pose, probes };
}
