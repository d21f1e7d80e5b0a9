import {
  CompressedCubeTexture,
  type CompressedPixelFormat,
  type CompressedTextureImageData,
  DataUtils,
  HalfFloatType,
  LinearMipmapLinearFilter,
  MathUtils,
  RGBAFormat,
  type Texture,
  Vector3,
} from 'three';

const SKY = [0.3, 0.32, 0.35];
const GROUND = [0.14, 0.13, 0.125];
/** Tall softboxes on either side of the camera: how far to its right, how wide and how bright. */
const SOFTBOXES = [
  { side: -0.62, halfWidth: 0.16, brightness: 1.6 },
  { side: 0.8, halfWidth: 0.07, brightness: 1 },
];
/** The sides of the mips, from a mirror's to a matte surface's. */
const SIDES = [64, 32, 16, 8, 4];

/** For each face of a cube map, the direction of its texel at (s, t). */
const FACES: readonly ((s: number, t: number) => [number, number, number])[] = [
  (s, t) => [1, -t, -s],
  (s, t) => [-1, -t, s],
  (s, t) => [s, 1, t],
  (s, t) => [s, -1, -t],
  (s, t) => [s, -t, 1],
  (s, t) => [-s, -t, -1],
];

function paintMip(face: number, side: number, roughness: number): Uint16Array {
  const blur = 0.06 + roughness ** 2;
  const step = (at: number): number => MathUtils.smoothstep(at, -blur, blur);
  const texels = new Uint16Array(4 * side * side);
  const way = new Vector3();
  for (let at = 0; at < side * side; at++) {
    const [s, t] = [(at % side) + 0.5, Math.floor(at / side) + 0.5];
    // three.js mirrors a cube map's x, which makes this the way to the camera's right.
    const { x: right, y: up } = way
      .set(...FACES[face]((2 * s) / side - 1, (2 * t) / side - 1))
      .normalize();
    let boxes = 0;
    for (const box of SOFTBOXES)
      boxes += box.brightness * step(box.halfWidth - Math.abs(right - box.side));
    // A rough surface spreads the boxes out, and a matte one is lit by the lamps in their place.
    boxes *= (step(0.55 - Math.abs(up - 0.2)) * 0.2 * (1 - roughness ** 4)) / (0.14 + blur);
    for (let channel = 0; channel < 3; channel++) {
      texels[4 * at + channel] = DataUtils.toHalfFloat(
        MathUtils.lerp(GROUND[channel], SKY[channel], step(up + 0.15)) + boxes,
      );
    }
  }
  return texels;
}

/**
 * A floor, a ceiling and two softboxes for glossy things to mirror, as seen from in front of V.
 * Each mip is painted ready blurred, because `PMREMGenerator` would cost more than a first frame.
 */
export function createStudioEnvironment(): Texture {
  const faces = FACES.map((_, face) => ({
    width: SIDES[0],
    height: SIDES[0],
    mipmaps: SIDES.map((side, mip) => {
      const roughness = 1 - Math.sqrt(1 - mip / (SIDES.length - 1));
      return { width: side, height: side, data: paintMip(face, side, roughness) };
    }),
  }));
  // This class is how three.js takes a cube map with its own mips, whether compressed or not.
  const texture = new CompressedCubeTexture(
    faces as CompressedTextureImageData[],
    RGBAFormat as never as CompressedPixelFormat,
    HalfFloatType,
  );
  return Object.assign(texture, {
    isPMREMTexture: true,
    minFilter: LinearMipmapLinearFilter,
    needsUpdate: true,
  });
}
