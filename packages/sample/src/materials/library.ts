import type { Material, MaterialResource, MaterialValue, Texture } from '@v/formats';
import { once } from '../geometry/once.js';
import { saturate } from '../geometry/vector.js';
import type { Colour } from './palette.js';

const FOLDER = 'base\\sample\\materials\\';

/** A number is a scalar, a string a depot path, three numbers a colour and four a vector. */
type Parameter = number | string | Colour | readonly [number, number, number, number];

/** Sets a texel's channels, each from 0 to 255, for the point at its centre. */
export type Painter = (u: number, v: number) => readonly number[];

/** Collects materials, and the resources that they name. */
export class Library {
  readonly materials = new Map<string, Material>();
  readonly resources = new Map<string, () => MaterialResource>();

  material(
    name: string,
    template: string,
    parameters: Readonly<Record<string, Parameter>>,
    masked = false,
  ): void {
    const values = Object.fromEntries(
      Object.entries(parameters).map(([key, value]) => [key, toValue(value)]),
    );
    this.materials.set(name, { name, template, masked, values });
  }

  /** Returns the resource's depot path. */
  resource(file: string, make: () => MaterialResource): string {
    this.resources.set(FOLDER + file, once(make));
    return FOLDER + file;
  }

  colours(name: string, size: number, painter: Painter): string {
    return this.texture(name, size, true, painter);
  }

  numbers(name: string, size: number, painter: Painter): string {
    return this.texture(name, size, false, painter);
  }

  /** A grey map, from 0 to 1. */
  levels(name: string, size: number, level: (u: number, v: number) => number): string {
    return this.numbers(name, size, (u, v) => {
      const value = 255 * level(u, v);
      return [value, value, value];
    });
  }

  /** The normal map of a tiling relief, whose heights are shares of the tile's width. */
  normals(name: string, size: number, relief: (u: number, v: number) => number): string {
    const step = 1 / size;
    return this.numbers(name, size, (u, v) => {
      const here = relief(u, v);
      const encode = (rise: number): number => 255 * saturate(0.5 - rise / step / 2);
      return [encode(relief(u + step, v) - here), encode(relief(u, v + step) - here), 255];
    });
  }

  private texture(name: string, size: number, isGamma: boolean, painter: Painter): string {
    return this.resource(`${name}.xbm`, () => ({
      kind: 'texture',
      texture: paint(size, isGamma, painter),
    }));
  }
}

function toValue(value: Parameter): MaterialValue {
  if (typeof value === 'number') return { type: 'scalar', value };
  if (typeof value === 'string') return { type: 'resource', value };
  return value.length === 3 ? { type: 'color', value: [...value, 255] } : { type: 'vector', value };
}

function paint(size: number, isGamma: boolean, painter: Painter): Texture {
  const texels = new Uint8ClampedArray(size * size * 4).fill(255);
  const paintRow = (row: number): void => {
    for (let column = 0; column < size; column++) {
      const channels = painter((column + 0.5) / size, (row + 0.5) / size);
      const first = (row * size + column) * 4;
      for (let channel = 0; channel < channels.length; channel++)
        texels[first + channel] = channels[channel];
    }
  };
  for (let row = 0; row < size; row++) paintRow(row);
  const mips: Uint8Array[] = [new Uint8Array(texels.buffer)];
  for (let width = size; width > 1; width /= 2) mips.push(halve(mips.at(-1)!, width));
  return { format: 'rgba8', width: size, height: size, isGamma, mips };
}

function halve(texels: Uint8Array, width: number): Uint8Array {
  const row = width * 4;
  const half = new Uint8Array(texels.length / 4);
  for (let at = 0; at < half.length; at++) {
    const from = Math.floor(at / (row / 2)) * 2 * row + ((at % (row / 2)) >> 2) * 8 + (at & 3);
    half[at] =
      (texels[from] + texels[from + 4] + texels[from + row] + texels[from + row + 4] + 2) >> 2;
  }
  return half;
}

/** A dye as the linear factors that colour scales take. */
export function linear([red, green, blue]: Colour): [number, number, number] {
  const decode = (byte: number): number => Math.fround((byte / 255) ** 2.2);
  return [decode(red), decode(green), decode(blue)];
}
