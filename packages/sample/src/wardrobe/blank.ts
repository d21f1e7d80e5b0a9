import type { Gender } from '../catalogue-types.js';
import type { Field } from '../geometry/cut.js';
import { once } from '../geometry/once.js';
import { bridge } from '../geometry/relax.js';
import type { Surface, Vertex } from '../geometry/surface.js';
import { pointNormals, reshape, select, smoothSurface } from '../geometry/surface.js';
import type { Vec3 } from '../geometry/vector.js';
import {
  add,
  distance,
  dot,
  move,
  normalize,
  onRight,
  ramp,
  scale,
  subtract,
} from '../geometry/vector.js';
import { bodyCage } from '../mannequin/body-cage.js';
import { bodyTopology, sculptBody } from '../mannequin/body-surface.js';
import { handFrame, landmark } from '../mannequin/joints.js';
import type { Feet } from '../mannequin/leg-cage.js';
import { PROPORTIONS } from '../mannequin/proportions.js';

export const TRUNK = ['neck', 'collarbone', 'chest', 'upperAbdomen', 'lowerAbdomen'];
export const LEGS = ['thighs', 'calves', 'ankles', 'feet'];

export interface BlankDesign {
  readonly regions: readonly string[];
  /** The shoe last that stands in for the foot; the lifted one when absent. */
  readonly form?: 'last' | 'flatLast';
  /** For a pair, of which the left is mirrored afterwards. */
  readonly rightOnly?: boolean;
  /** The room between skin and cloth, at a point on V's right side. */
  readonly ease: Field;
  /** How far above the skin garment support can squeeze it. */
  readonly floor: number;
  /** How far it spans hollows, in smoothing passes. */
  readonly tension?: number;
  /** The height of its folds, which is never negative. */
  readonly folds?: Field;
}

/** The body that clothes are made on, which has a shoe's last for a foot. */
const dressForm = once((gender: Gender) =>
  once((form: Feet) => {
    const cage = bodyCage(gender, form);
    const { points, plain } = sculptBody(gender, form);
    const skin = smoothSurface(points, bodyTopology('last').faces);
    return { cage, cageNormals: pointNormals(cage.points, cage.faces), skin, plain };
  }),
);

/** The least gap between the centre plane and a trouser leg. */
const INSEAM_GAP = 0.004;

/**
 * Uncut cloth: the body's cage, loosened and subdivided. Each vertex so has a twin on the skin,
 * which is where its garment support offset leads.
 */
export function blank(gender: Gender, design: BlankDesign): Surface {
  const { regions, form = 'last', rightOnly, ease, floor, tension = 0, folds } = design;
  const { cage, cageNormals, skin, plain } = dressForm(gender)(form);
  const room = bodyTopology('last').refine(
    cage.points.map((point, index): Vec3 => {
      const [x, y, z] = scale(cageNormals[index], ease(onRight(point)));
      const side = Math.sign(point[0]);
      return [side * Math.max(side * x, INSEAM_GAP - side * point[0]), y, z];
    }),
  );
  const loose = select(
    skin,
    ({ region, corners }) => regions.includes(region!) && !(rightOnly && plain[corners[0]][0] < 0),
    ({ at, normal }, index): Vertex => ({
      at: add(plain[index], room[index]),
      normal,
      pressed: move(at, normal, floor),
      cap: false,
    }),
  );
  const cloth = tension ? bridge(loose, tension) : reshape(loose, (vertex) => vertex.at);
  return folds ? reshape(cloth, ({ at, normal }) => move(at, normal, folds(at))) : cloth;
}

/** Measures for drawing patterns on either side of the body. */
export const measures = once((gender: Gender) => {
  const [shoulder, elbow] = [landmark(gender, 'Arm'), landmark(gender, 'ForeArm')];
  const upperArm = normalize(subtract(elbow, shoulder));
  const { wrist, along } = handFrame(gender);
  const armpit = PROPORTIONS[gender].armhole[6];
  const [throat, neckRadius]: [Vec3, number] =
    gender === 'female' ? [[0, -0.035, 1.555], 0.088] : [[0, -0.04, 1.548], 0.098];
  const pastRibs: Field = ([x, , z]) => (Math.abs(x) - armpit[0]) * 0.93 + (z - armpit[2]) * 0.375;
  return {
    /** 1 on the arm, and 0 on the trunk. */
    onArm: (at: Vec3): number => ramp(-0.02, 0.02, pastRibs(at)),
    pastShoulder: (at: Vec3): number => dot(subtract(onRight(at), shoulder), upperArm),
    pastWrist: (at: Vec3): number => dot(subtract(onRight(at), wrist), along),
    fromElbow: (at: Vec3): number => distance(onRight(at), elbow),
    /** Zero on a crew neck, and positive below it. */
    pastNeckline: ([x, y, z]: Vec3): number => distance([x * 1.16, y, z], throat) - neckRadius,
    /** Zero on the seam of a set-in sleeve. */
    pastArmhole: ([x, , z]: Vec3): number =>
      Math.abs(x) - armpit[0] - 0.02 - 0.06 * (z - armpit[2]),
    armpitZ: armpit[2],
    /** The top of the trousers; other hems hang from it. */
    waistZ: gender === 'female' ? 1.125 : 1.035,
  };
});

export const height: Field = (at) => at[2];
export const fromCentre: Field = (at) => Math.abs(at[0]);
export const inFront: Field = (at) => at[1] + 0.03;
export const behind: Field = (at) => -0.04 - at[1];

/** Rounded ridges with sharper valleys, from 0 to 1, one for each unit of `phase`. */
export const ridges = (phase: number): number => (0.5 + 0.5 * Math.sin(phase * 2 * Math.PI)) ** 1.4;

/** The vertex nearest a point, for placing hardware. */
export function nearest(surface: Surface, point: Vec3): Vertex {
  return surface.vertices.reduce((best, vertex) =>
    distance(vertex.at, point) < distance(best.at, point) ? vertex : best,
  );
}

/** Lets hardware follow the cloth that it is fixed to when that is squeezed. */
export function fixedTo(cloth: Vertex, hardware: Surface): Surface {
  const offset = subtract(cloth.pressed ?? cloth.at, cloth.at);
  const vertices = hardware.vertices.map((vertex) => ({
    ...vertex,
    pressed: add(vertex.at, offset),
  }));
  return { ...hardware, vertices };
}
