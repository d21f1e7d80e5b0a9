import type { TextureFormat } from './texture.js';

/** By `setup.compression`. A writer takes the first name of a format. */
export const COMPRESSIONS = new Map<string, TextureFormat>([
  ['TCM_DXTNoAlpha', 'bc1'],
  ['TCM_DXTAlpha', 'bc3'],
  ['TCM_DXTAlphaLinear', 'bc3'],
  ['TCM_QualityR', 'bc4'],
  ['TCM_Normalmap', 'bc5'],
  ['TCM_QualityRG', 'bc5'],
  ['TCM_QualityColor', 'bc7'],
  ['TCM_HalfHDR_Unsigned', 'bc6h'],
  ['TCM_HalfHDR_Signed', 'bc6h'],
  ['TCM_Normals_DEPRECATED', 'bc1'],
  ['TCM_NormalsHigh_DEPRECATED', 'bc3'],
  ['TCM_NormalsGloss_DEPRECATED', 'bc3'],
]);

/** By `setup.rawFormat`, which counts only when there is no compression. */
export const RAW_FORMATS = new Map<string, TextureFormat>([
  ['TRF_TrueColor', 'rgba8'],
  ['TRF_Grayscale', 'r8'],
  ['TRF_Grayscale_Font', 'r8'],
  ['TRF_R8G8', 'rg8'],
  ['TRF_DeepColor', 'rgba16'],
  ['TRF_HDRHalf', 'rgba16f'],
  ['TRF_HDRFloat', 'rgba32f'],
  ['TRF_HDRFloatGrayscale', 'r32f'],
]);
