import { vertexNormals } from '../geometry/normals.js';
import { Ray } from '../geometry/ray.js';
import type { Cloth } from './cloth.js';

/** Cloth this far from the skin, in metres, may belong to a limb that the body lacks. */
const FAR_FROM_SKIN = 0.03;
/** The width of a sleeve or trouser leg. */
const NARROWEST_TUBE = 0.04;
const WIDEST_TUBE = 0.25;
/** The height that cloth is taken to have over a missing limb. */
const ASSUMED_HEIGHT = 0.025;

const ray = new Ray();

/**
 * The game's body has no arms or head, and a sleeve with no arm in it learns nothing from the
 * closest skin. Such cloth takes its way out from its own normal, pointed away from its far wall.
 */
export function orientAdrift(cloth: Cloth): void {
  const { positions, outs, heights, adrift, bvh, skin } = cloth;
  if (!skin.isOpen) return;
  const normals = vertexNormals(positions, bvh.triangles);
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    ray.origin.load(positions, vertex);
    ray.direction.load(outs, vertex);
    const beyond =
      heights[vertex] > 2 * FAR_FROM_SKIN ||
      skin.isBeyondBoundary(cloth.feet[vertex], ray.direction);
    if (!beyond && !(heights[vertex] > FAR_FROM_SKIN && crossesEmptyTube(cloth))) continue;
    ray.direction.load(normals, vertex);
    const inward =
      ray.span(NARROWEST_TUBE, WIDEST_TUBE).any(bvh, -1) &&
      !ray.span(-WIDEST_TUBE, -NARROWEST_TUBE).any(bvh, -1);
    ray.direction.scale(inward ? -1 : 1).store(outs, vertex);
    heights[vertex] = Math.min(ASSUMED_HEIGHT, Math.abs(heights[vertex]));
    adrift[vertex] = 1;
  }
}

function crossesEmptyTube({ bvh, skin }: Cloth): boolean {
  return (
    ray.span(NARROWEST_TUBE, WIDEST_TUBE).last(bvh) && !ray.span(0, ray.distance).any(skin.bvh, -1)
  );
}
