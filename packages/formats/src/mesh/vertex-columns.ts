import { toHalfFloat } from '../bytes/half.js';
import { bytesOf } from '../bytes/typed-copy.js';
import type { ChunkSkin, MeshChunk } from './mesh.js';
import { elementBytes, type VertexElement } from './vertex-layout.js';
import { type Quantization, SHORT_MAX, TEN_BITS } from './vertex-streams.js';

/** One vertex attribute of a chunk, encoded and tightly packed. */
export interface Column extends Omit<VertexElement, 'start' | 'stride'> {
  readonly bytes: Uint8Array;
}

export const WEIGHT_SUM = 255;
const NEGATIVE_SIGN = 3 << 30;

const column = (
  stream: number,
  usage: string,
  type: string,
  values: ArrayBufferView,
  usageIndex = 0,
): Column => ({ stream, usage, usageIndex, type, bytes: bytesOf(values) });

/** An element's bytes, taken out of a render buffer as they are. */
export function readColumn(buffer: Uint8Array, element: VertexElement, count: number): Column {
  const { start, stride, ...described } = element;
  const size = elementBytes(element.type);
  const bytes = new Uint8Array(count * size);
  for (let from = start, to = 0; to < bytes.length; from += stride) {
    for (let k = 0; k < size; k++) bytes[to++] = buffer[from + k];
  }
  return { ...described, bytes };
}

/** Three 10-bit fields from fractions between 0 and 1. */
export function packFields(fraction: (axis: number) => number): number {
  let word = 0;
  for (let axis = 0; axis < 3; axis++) {
    word |= Math.round(Math.min(Math.max(fraction(axis), 0), 1) * TEN_BITS) << (axis * 10);
  }
  return word;
}

export function positionColumn(positions: Float32Array, { scale, offset }: Quantization): Column {
  const shorts = new Int16Array((positions.length / 3) * 4).fill(SHORT_MAX);
  for (let axis = 0; axis < 3; axis++) {
    for (let from = axis, to = axis; from < positions.length; from += 3, to += 4) {
      const fraction = (positions[from] - offset[axis]) / scale[axis];
      shorts[to] = Math.round(Math.min(Math.max(fraction, -1), 1) * SHORT_MAX);
    }
  }
  return column(0, 'PS_Position', 'PT_Short4N', shorts);
}

export function directionColumn(usage: 'PS_Normal' | 'PS_Tangent', values: Float32Array): Column {
  const size = usage === 'PS_Tangent' ? 4 : 3;
  const words = new Uint32Array(values.length / size);
  for (let vertex = 0, at = 0; at < values.length; vertex++, at += size) {
    const sign = size === 4 && values[at + 3] < 0 ? NEGATIVE_SIGN : 0;
    words[vertex] = packFields((axis) => (values[at + axis] + 1) / 2) | sign;
  }
  return column(2, usage, 'PT_Dec4', words);
}

export function offsetColumn(offsets: Float32Array): Column {
  const halves = new Uint16Array((offsets.length / 3) * 4);
  offsets.forEach((value, i) => (halves[i + Math.floor(i / 3)] = toHalfFloat(value)));
  return column(0, 'PS_ExtraData', 'PT_Float16_4', halves);
}

/** Each vertex's weights as bytes that sum to 255: the rounding error is passed along. */
function weightBytes({ influences, weights }: ChunkSkin): Uint8Array {
  const bytes = new Uint8Array(weights.length);
  for (let first = 0; first < weights.length; first += influences) {
    let total = 0;
    for (let at = first; at < first + influences; at++) total += weights[at];
    let sum = 0;
    let given = 0;
    for (let at = first; total > 0 && at < first + influences; at++) {
      sum += weights[at];
      bytes[at] = Math.round((sum / total) * WEIGHT_SUM) - given;
      given += bytes[at];
    }
  }
  return bytes;
}

/** The sets of four joints, then the sets of four weights. */
export function skinColumns(skin: ChunkSkin): Column[] {
  const sets = (usage: string, type: string, bytes: Uint8Array): Column[] => {
    const quads = new Uint32Array(bytes.buffer);
    if (skin.influences === 4) return [column(0, usage, type, quads)];
    return [0, 1].map((set) => {
      const own = quads.filter((_, index) => index % 2 === set);
      return column(0, usage, type, own, set);
    });
  };
  return [
    ...sets('PS_SkinIndices', 'PT_UByte4', new Uint8Array(skin.joints)),
    ...sets('PS_SkinWeights', 'PT_UByte4N', weightBytes(skin)),
  ];
}

const uvColumn = (uvs: Float32Array, set: number): Column =>
  column(set ? 3 : 1, 'PS_TexCoord', 'PT_Float16_2', new Uint16Array(uvs.map(toHalfFloat)), set);

/** Every attribute of a new chunk, in the order that the game's meshes list them. */
export function columnsOf(chunk: MeshChunk, quantization: Quantization): Column[] {
  const { skin, uvs, tangents, colors, uvs1, garment } = chunk;
  return [
    positionColumn(chunk.positions, quantization),
    ...(skin ? skinColumns(skin) : []),
    uvs && uvColumn(uvs, 0),
    directionColumn('PS_Normal', chunk.normals),
    tangents && directionColumn('PS_Tangent', tangents),
    colors && column(3, 'PS_Color', 'PT_Color', colors),
    uvs1 && uvColumn(uvs1, 1),
    garment?.offsets && offsetColumn(garment.offsets),
  ].filter((one) => one !== undefined);
}
