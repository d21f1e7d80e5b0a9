// Game (x, y, z) is glTF (x, z, -y). It is a rotation, so windings and tangent signs stay.

/** Turns the first three of every `size` numbers a quarter turn about X, into a copy. */
function turn(values: ArrayLike<number>, size: number, sign: 1 | -1): Float32Array<ArrayBuffer> {
  const out = new Float32Array(values);
  for (let at = 0; at < out.length; at += size) {
    out[at + 1] = sign * values[at + 2] + 0;
    out[at + 2] = -sign * values[at + 1] + 0;
  }
  return out;
}

/** Game vectors in glTF's axes. With `size` 4, it also converts tangents and quaternions. */
export const toGltfAxes = (values: ArrayLike<number>, size = 3): Float32Array<ArrayBuffer> =>
  turn(values, size, 1);

export const toGameAxes = (values: ArrayLike<number>, size = 3): Float32Array<ArrayBuffer> =>
  turn(values, size, -1);

function turnMatrices(matrices: ArrayLike<number>, sign: 1 | -1): Float32Array<ArrayBuffer> {
  const out = turn(matrices, 4, sign);
  for (let at = 0; at < out.length; at += 16) {
    for (let row = at; row < at + 4; row++) {
      [out[row + 4], out[row + 8]] = [sign * out[row + 8] + 0, -sign * out[row + 4] + 0];
    }
  }
  return out;
}

/** Column-major game transforms as the same transforms in glTF's axes. */
export const matricesToGltf = (matrices: ArrayLike<number>): Float32Array<ArrayBuffer> =>
  turnMatrices(matrices, 1);

export const matricesToGame = (matrices: ArrayLike<number>): Float32Array<ArrayBuffer> =>
  turnMatrices(matrices, -1);

/** Between the game's v and that of a picture stored top row first, either way. */
export function flipV(uvs: ArrayLike<number>): Float32Array<ArrayBuffer> {
  const out = new Float32Array(uvs);
  for (let at = 1; at < out.length; at += 2) out[at] = 1 - out[at];
  return out;
}
