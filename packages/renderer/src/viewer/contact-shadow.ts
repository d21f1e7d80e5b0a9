import { type Box3, DataTexture, LinearFilter, MathUtils, RedFormat, Vector4 } from 'three';

const SIDE = 128;
/** Metres of floor around the figure that the map covers. */
const SURROUND = 0.55;
/** A figure whose lowest point is higher than this hangs in the air. */
const HIGHEST_STANDING = 0.2;

/** Each is the shadow of all that is below a height, blurred by a radius, both in metres. */
const LAYERS = [
  { below: 0.035, blur: 0.018, gain: 7, strength: 0.7 },
  { below: 0.3, blur: 0.06, gain: 3, strength: 0.5 },
  { below: 2.5, blur: 0.15, gain: 1.5, strength: 0.25 },
];

/** A running mean along rows, written out transposed so that a second call does the columns. */
function blurAndTurn(from: Float32Array, to: Float32Array, radius: number): void {
  for (let row = 0; row < SIDE; row++) {
    let sum = 0;
    for (let x = -radius; x < SIDE; x++) {
      if (x + radius < SIDE) sum += from[row * SIDE + x + radius];
      if (x >= 0) to[x * SIDE + row] = sum / (2 * radius + 1);
      if (x >= radius) sum -= from[row * SIDE + x - radius];
    }
  }
}

/** The soft dark patch under a figure, worked out on the CPU from a sample of its vertices. */
export class ContactShadow {
  readonly texture = new DataTexture(new Uint8Array(SIDE * SIDE), SIDE, SIDE, RedFormat);
  /** The map's middle, the floor's height and the map's width. */
  readonly place = new Vector4(0, 0, 0, 1);
  readonly #heights = new Float32Array(SIDE * SIDE);
  readonly #light = new Float32Array(SIDE * SIDE);
  readonly #layer = new Float32Array(SIDE * SIDE);
  readonly #turned = new Float32Array(SIDE * SIDE);

  constructor() {
    this.texture.magFilter = this.texture.minFilter = LinearFilter;
    this.texture.needsUpdate = true;
  }

  /** `points` are samples of the figure in world space, and the box is theirs. */
  update(points: readonly number[], { min, max }: Box3): void {
    const texels = this.texture.image.data!.fill(0);
    this.texture.needsUpdate = true;
    if (!(min.y < HIGHEST_STANDING)) return;
    const width = Math.max(max.x - min.x, max.z - min.z) + 2 * SURROUND;
    const [midX, midZ, floor] = [(min.x + max.x) / 2, (min.z + max.z) / 2, min.y];
    this.place.set(midX, midZ, floor, width);

    const [heights, light, layer] = [
      this.#heights.fill(Infinity),
      this.#light.fill(1),
      this.#layer,
    ];
    const cellOf = (offset: number): number => Math.floor((offset / width + 0.5) * SIDE);
    for (let at = 0; at < points.length; at += 3) {
      const cell = cellOf(points[at + 2] - midZ) * SIDE + cellOf(points[at] - midX);
      heights[cell] = Math.min(heights[cell], points[at + 1] - floor);
    }
    for (const { below, blur, gain, strength } of LAYERS) {
      for (let cell = 0; cell < layer.length; cell++)
        layer[cell] = heights[cell] < below ? 1 - (0.6 * heights[cell]) / below : 0;
      const radius = MathUtils.clamp(Math.round((blur / width) * SIDE), 1, SIDE / 8);
      for (let pass = 0; pass < 3; pass++) {
        blurAndTurn(layer, this.#turned, radius);
        blurAndTurn(this.#turned, layer, radius);
      }
      for (let cell = 0; cell < layer.length; cell++) {
        const amount = gain * layer[cell];
        light[cell] *= 1 - (strength * amount) / (1 + 0.75 * amount);
      }
    }
    for (let cell = 0; cell < texels.length; cell++)
      texels[cell] = Math.round(255 * (1 - light[cell]));
  }
}
