import { DataTexture, FloatType, RGBAFormat } from 'three';
import { LIGHT_COLUMNS, LIGHT_TABLE_WIDTH, MAX_LIGHTS } from '../shaders/light.js';

/** What the shaders read for each light and each shadow tile: a row of `vec4`s. */
export class LightTable {
  readonly #values = new Float32Array(LIGHT_TABLE_WIDTH * MAX_LIGHTS * 4);
  readonly texture = new DataTexture(
    this.#values,
    LIGHT_TABLE_WIDTH,
    MAX_LIGHTS,
    RGBAFormat,
    FloatType,
  );

  constructor() {
    this.texture.needsUpdate = true;
  }

  /** Values past the fourth run on into the next columns. */
  write(row: number, column: keyof typeof LIGHT_COLUMNS, values: readonly number[]): void {
    const start = 4 * (row * LIGHT_TABLE_WIDTH + LIGHT_COLUMNS[column]);
    if (values.every((value, i) => Math.fround(value) === this.#values[start + i])) return;
    this.#values.set(values, start);
    this.texture.needsUpdate = true;
  }
}
