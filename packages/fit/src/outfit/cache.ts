import { geometryFault } from '../geometry/surface.js';
import type { Triangles } from '../layers.js';

/** Enough for the meshes, indexes and results of a few large outfits. */
const CAPACITY = 400;

/** Keeps recent work between calls. Keys are compared by identity, so inputs must not be edited. */
export class FitCache {
  private readonly entries: { readonly key: readonly unknown[]; readonly value: unknown }[] = [];

  private readonly sound = new WeakMap<Float32Array, Triangles['indices']>();

  /** @internal Whether a chunk's geometry is usable. Arrays that passed are not scanned again. */
  isSound(chunk: Triangles): boolean {
    if (this.sound.get(chunk.positions) === chunk.indices) return true;
    if (geometryFault(chunk) !== undefined) return false;
    this.sound.set(chunk.positions, chunk.indices);
    return true;
  }

  /** @internal The value made for an equal key, or else a new one. */
  get<T>(key: readonly unknown[], make: () => T): T {
    const index = this.entries.findIndex(
      (entry) => entry.key.length === key.length && entry.key.every((part, i) => part === key[i]),
    );
    const entry = index < 0 ? { key, value: make() } : this.entries.splice(index, 1)[0];
    this.entries.push(entry);
    if (this.entries.length > CAPACITY) this.entries.shift();
    return entry.value as T;
  }
}

/**
 * A cache for `fitSupport` and `fitTailor`. With it, changing one garment solves again only the
 * layers that it touches, and the others come back as the very same arrays.
 */
export const createFitCache = (): FitCache => new FitCache();
