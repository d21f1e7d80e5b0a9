import { MAX_LAYERS } from '../surface/multilayer.js';
import type { SurfaceShader } from './patch.js';
import { PREAMBLE } from './raw.js';

/** The `vec4`s that describe one layer. */
export const LAYER_VECTORS = 8;
/** Mask tables are words in rows of this length. */
export const MASK_TABLE_WIDTH = 1024;

// The mask is read as the game stores it: two grids of cells, which point into an atlas of tiles.
const MASK = /* glsl */ `
uniform sampler2D maskAtlas;
uniform usampler2D maskTable;
// Width and height, the size of a tile, and how much coarser the second grid is.
uniform ivec4 maskShape;
// Cells in a row of each grid, and the word where the second starts.
uniform ivec3 maskGrids;

uint readWord(int at) {
  return texelFetch(maskTable, ivec2(at % ${MASK_TABLE_WIDTH}, at / ${MASK_TABLE_WIDTH}), 0).r;
}
uvec2 readCell(int at) { return uvec2(readWord(at), readWord(at + 1)); }

int countBits(uint bits) {
  bits -= (bits >> 1) & 0x55555555u;
  bits = (bits & 0x33333333u) + ((bits >> 2) & 0x33333333u);
  return int((((bits + (bits >> 4)) & 0x0f0f0f0fu) * 0x01010101u) >> 24);
}

int highestBit(uint bits) { return int(floatBitsToUint(float(bits)) >> 23) - 127; }

float readMask(vec2 texel, uvec2 cell, uint bit) {
  uint tile = readWord(int(cell.x) + countBits(cell.y & (bit - 1u)));
  vec2 corner = vec2(tile & 1023u, (tile >> 10) & 1023u) * float(maskShape.z + 2) + 1.0;
  vec2 shrink = vec2(1u << ((tile >> 20) & 15u), 1u << ((tile >> 24) & 15u));
  ivec2 whole = ivec2(texel / shrink);
  vec2 within = texel / shrink - vec2(whole / maskShape.z * maskShape.z);
  return textureLod(maskAtlas, (corner + within) / vec2(textureSize(maskAtlas, 0)), 0.0).r;
}
`;

/** Each pixel visits only the layers that its cell of the mask holds, from the top down. */
export const MULTILAYER: SurfaceShader = {
  declarations: /* glsl */ `${MASK}
uniform sampler2D globalNormalMap;
uniform float globalNormalIntensity;
uniform vec4 globalNormalTiling;
uniform sampler2DArray layerTiles;
uniform vec4 layerData[${MAX_LAYERS * LAYER_VECTORS}];
uniform int layerBits;

float applyLevels(float value, vec4 levels) { return applyLevels(applyLevels(value, levels.xy), levels.zw); }

Shading readSurface() {
  vec2 uv = fract(vUv), uvX = dFdx(vUv), uvY = dFdy(vUv);
  vec2 texel = min(fract(vec2(vUv.x, 1.0 - vUv.y)) * vec2(maskShape.xy), vec2(maskShape.xy) - 0.01);
  ivec2 fineAt = ivec2(texel) / maskShape.z, coarseAt = fineAt / maskShape.w;
  uvec2 fine = readCell(2 * (fineAt.y * maskGrids.x + fineAt.x));
  uvec2 coarse = maskGrids.y > 0 ? readCell(maskGrids.z + 2 * (coarseAt.y * maskGrids.y + coarseAt.x)) : uvec2(0u);

  vec3 albedo = vec3(0.0);
  vec2 roughMetal = vec2(0.0), layerSlope = vec2(0.0), blendSlope = vec2(0.0);
  float taken = 0.0, blendShare = 0.0;
  uint bits = ((fine.y | coarse.y) & uint(layerBits)) | 1u;
  for (int visit = 0; visit < ${MAX_LAYERS} && bits != 0u && taken < 1.0; visit++) {
    int layer = highestBit(bits);
    uint bit = 1u << uint(layer);
    bits ^= bit;
    float mask = layer == 0 ? 1.0 : readMask(texel, (fine.y & bit) != 0u ? fine : coarse, bit);
    if (mask <= 0.0) continue;

    int at = layer * ${LAYER_VECTORS};
    vec4 tiling = layerData[at], blendTiling = layerData[at + 1], paint = layerData[at + 2];
    // Opacity, the microblend's gain and its normal's strength; then the slices of the tiles.
    vec3 blending = layerData[at + 6].xyz, slices = layerData[at + 7].xyz;
    vec4 blend = textureGrad(layerTiles, vec3(uv * blendTiling.xy + blendTiling.zw, slices.z),
      uvX * blendTiling.xy, uvY * blendTiling.xy);
    float presence = saturate(mix(1.0 - blend.a, mask, blending.y));
    float share = min(presence * blending.x, 1.0 - taken);
    float edge = saturate(sqrt(1.0 - abs(2.0 * presence - 1.0)) * blending.x - taken);
    taken += presence * blending.x;
    blendSlope = mix(blendSlope, blending.z * (blend.rg * 2.0 - 1.0), edge);
    blendShare = max(blendShare, abs(blending.z) * edge);

    vec2 tiled = uv * tiling.xy + tiling.zw;
    vec4 look = textureGrad(layerTiles, vec3(tiled, slices.x), uvX * tiling.xy, uvY * tiling.xy);
    vec4 relief = textureGrad(layerTiles, vec3(tiled, slices.y), uvX * tiling.xy, uvY * tiling.xy);
    albedo += share * look.rgb * look.rgb * mix(vec3(1.0), paint.rgb, applyLevels(look.a, layerData[at + 3]));
    roughMetal += share * vec2(applyLevels(look.a, layerData[at + 4]), applyLevels(relief.b, layerData[at + 5]));
    layerSlope += share * paint.a * (relief.rg * 2.0 - 1.0);
  }

  vec3 broad = unpackNormal(texture(globalNormalMap, vUv * globalNormalTiling.xy + globalNormalTiling.zw));
  broad = normalize(mix(vec3(0.0, 0.0, 1.0), broad, globalNormalIntensity));
  vec3 normal = layNormalOn(broad, mix(rebuildZ(layerSlope), rebuildZ(blendSlope), saturate(blendShare)));
  return Shading(saturate(albedo), normalize(frame * normal), roughMetal.x, roughMetal.y);
}
`,
};

/** How a slice of the layer tiles is put together from two maps. */
export const PACKINGS = { look: 0, relief: 1, microblend: 2 } as const;

/** Copies maps of any size and format into a slice. Colour is kept as its root, for precision. */
export const PACK_FRAGMENT = /* glsl */ `${PREAMBLE}
in vec2 vUv;
out vec4 color;
uniform sampler2D mainMap, extraMap;
uniform int packing;

void main() {
  vec4 texel = texture(mainMap, vUv);
  float extra = texture(extraMap, vUv).r;
  color = packing == ${PACKINGS.look} ? vec4(sqrt(texel.rgb), extra)
    : packing == ${PACKINGS.relief} ? vec4(texel.rg, extra, 1.0) : texel;
}
`;
