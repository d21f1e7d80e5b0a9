import type { Gender } from '../catalogue-types.js';
import { relief } from '../geometry/brush.js';
import { border } from '../geometry/cut.js';
import { once } from '../geometry/once.js';
import type { Subdivision } from '../geometry/subdivide.js';
import { subdivision } from '../geometry/subdivide.js';
import type { Surface } from '../geometry/surface.js';
import { openLoops, pointNormals, select, smoothSurface } from '../geometry/surface.js';
import type { Vec3 } from '../geometry/vector.js';
import { add, bell, between, distance, move, normalize, onRight } from '../geometry/vector.js';
import { relax } from '../geometry/relax.js';
import { withHead } from '../head/head-surface.js';
import { PROPORTIONS } from './proportions.js';
import { chest, DETAILS, FORMS } from './anatomy.js';
import { bodyCage } from './body-cage.js';
import { type Feet, isLast } from './leg-cage.js';

/** Both genders take the feminine UVs, so that they can share textures. */
const topology = once((feet: 'flat' | 'last'): Subdivision => {
  const cage = bodyCage('female', feet);
  return subdivision(cage.faces, cage.points.length, 2);
});

export const bodyTopology = (feet: Feet): Subdivision => topology(isLast(feet) ? 'last' : 'flat');

/** The body below the neck: its points, and the same before the small forms were added. */
export function sculptBody(gender: Gender, feet: Feet): { points: Vec3[]; plain: Vec3[] } {
  const { faces, refine } = bodyTopology(feet);
  const { crotch, armhole } = PROPORTIONS[gender];
  const creased = (at: Vec3): number =>
    0.8 * bell(distance(at, crotch[1]), 0.075) +
    0.5 * bell(distance(onRight(at), armhole[6]), 0.05);
  const base = relax(refine(bodyCage(gender, feet).points), faces, creased, 10);
  const normals = pointNormals(base, faces);
  const plain = base.map((point, index) =>
    move(add(point, chest(gender, point)), normals[index], relief(FORMS[gender], onRight(point))),
  );
  const points = plain.map((point, index) =>
    move(point, normals[index], relief(DETAILS[gender], onRight(base[index]))),
  );
  return { points, plain };
}

/** All of the skin as one surface, so that the parts cut from it meet with no seam. */
export const skin = once((gender: Gender): Surface => {
  const body = skinWithFeet(gender, 'shod');
  const collar = body.faces.filter((face) => face.region === 'neck');
  const neck = openLoops(collar).find((loop) =>
    loop.every((index) => Math.abs(body.vertices[index].at[0]) < 0.075),
  )!;
  return withHead(gender, body, neck);
});

/** The body with its neck rounded off, as a camera in the head needs it. */
export function headlessSkin(gender: Gender): Surface {
  const { vertices, faces } = select(skin(gender), (face) => face.region !== 'head');
  // With no head to bring the neck, the collarbone's chunk does.
  const body = {
    vertices,
    faces: faces.map((face) => (face.region === 'neck' ? { ...face, region: 'collarbone' } : face)),
  };
  const [zFront, , zBack, , yFront, , yBack] = PROPORTIONS[gender].torso[0];
  const top: Vec3 = [0, (yFront + yBack) / 2, (zFront + zBack) / 2 + 0.012];
  return border(body, ({ at, normal }) =>
    [0.1, 0.4, 0.999].map((inward) => ({
      at: add(between(at, top, inward), [0, 0, 0.006 * (1 - inward)]),
      normal: normalize(between(normal, [0, 0.3, 1], Math.sqrt(inward))),
    })),
  );
}

/** The skin below the neck, with the given feet. */
export const skinWithFeet = (gender: Gender, feet: Feet): Surface =>
  smoothSurface(sculptBody(gender, feet).points, bodyTopology(feet).faces);
