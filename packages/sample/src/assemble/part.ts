import type { Mesh } from '@v/formats';
import type { Gender, SamplePart } from '../catalogue-types.js';
import { once } from '../geometry/once.js';
import type { Surface } from '../geometry/surface.js';
import { bind, type Binding } from './bind.js';
import type { Weigher } from './skin-weights.js';
import { skinWeights } from './skin-weights.js';
import type { ShapeKey } from './to-chunk.js';
import { toChunk } from './to-chunk.js';

/** Mesh appearances by name, each a material per chunk. */
export type Colourways = Readonly<Record<string, readonly string[]>>;

export interface PartDesign extends Binding {
  /** The component's name, with `#` for the gender's `pwa` or `pma`. */
  readonly name: string;
  /** The geometry's path from its folder, without extension, where that is not `name`. */
  readonly file?: string;
  readonly tags?: readonly string[];
  readonly colourways: Colourways;
  /** A surface per chunk. */
  readonly model: (gender: Gender) => readonly Surface[];
  readonly keys?: readonly ShapeKey[];
  /** Replaces the body's weights; a joint's name leaves the mesh unskinned, hanging from it. */
  readonly weights?: Weigher | string;
}

export const ON_HEAD: Weigher = (_, give) => give('Head', 1);

/** A name with `#` replaced by the game's `pwa` or `pma`. */
export const gendered = (name: string, gender: Gender): string =>
  name.replace('#', gender === 'female' ? 'pwa' : 'pma');

export function part(gender: Gender, design: PartDesign): SamplePart {
  const { colourways, model, weights, keys = [], tags = [] } = design;
  const name = gendered(design.name, gender);
  const mesh = once((): Mesh => {
    const chunks = model(gender).map((surface) => toChunk(surface, keys));
    const appearances = Object.entries(colourways).map(([name, chunkMaterials]) => ({
      name,
      chunkMaterials,
      tags: [],
    }));
    return typeof weights === 'string'
      ? { chunks, appearances, jointNames: [], inverseBindMatrices: new Float32Array() }
      : { ...bind(gender, chunks, weights ?? skinWeights(gender), design), appearances };
  });
  return {
    component: name,
    file: gendered(design.file ?? name, gender),
    tags,
    appearances: Object.keys(colourways),
    targets: keys.map(({ name, region }) => ({ name, region })),
    rigidTo: typeof weights === 'string' ? weights : undefined,
    mesh,
  };
}
