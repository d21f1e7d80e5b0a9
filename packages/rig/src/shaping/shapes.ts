import type { MeshChunk } from '@v/formats';
import type { BodyShape } from '@v/fit';
import { applyMorphs, followShape } from './morphs.js';
import { Recent } from '../recent.js';

/** A mesh's finest chunks at one stage of shaping. */
export interface Shape {
  /** Equal exactly when the chunks are. */
  readonly key: string;
  readonly chunks: readonly MeshChunk[];
}

/** A few stages for each part of several outfits. */
const SHAPES_KEPT = 384;

/** Each stage returns the arrays it made last time, which is what lets the fit reuse its work. */
export class Shaper {
  private readonly shapes = new Recent<Shape>(SHAPES_KEPT);

  /** Adds the named shape keys. Gives `shape` itself when it has none of them. */
  morph(shape: Shape, weights: ReadonlyMap<string, number>): Shape {
    const applied = new Map<string, number>();
    for (const { morphs } of shape.chunks) {
      for (const { name } of morphs) if (weights.get(name)) applied.set(name, weights.get(name)!);
    }
    if (applied.size === 0) return shape;
    return this.derive(shape, JSON.stringify([...applied]), () =>
      shape.chunks.map((chunk) =>
        applyMorphs(
          chunk,
          chunk.morphs.map((morph) => ({ morph, weight: applied.get(morph.name) ?? 0 })),
        ),
      ),
    );
  }

  /** Carries the body's shape over. `body` is only called when the result is not at hand. */
  follow(shape: Shape, bodyKey: string, body: () => BodyShape): Shape {
    return this.derive(shape, `over(${bodyKey})`, () => followShape(shape.chunks, body()));
  }

  derive(from: Pick<Shape, 'key'>, step: string, make: () => MeshChunk[]): Shape {
    const key = `${from.key} ${step}`;
    return this.shapes.get(key, () => ({ key, chunks: make() }));
  }
}
