/** The value of each property that a file leaves out. A nested record describes a struct. */
export interface Defaults {
  readonly [property: string]: number | bigint | boolean | string | readonly string[] | Defaults;
}

/** The chunk mask of a component that stores none. */
export const ALL_CHUNKS = 0xffff_ffff_ffff_ffffn;

const UNIT_SCALE = { X: 1, Y: 1, Z: 1 };
const COMPONENT = { name: 'Component', isEnabled: true };
const MESH_COMPONENT = {
  ...COMPONENT,
  chunkMask: ALL_CHUNKS,
  meshAppearance: 'default',
  forceLODLevel: -1,
  renderSceneLayerMask: ['Default'],
};
const SKINNED_COMPONENT = { ...MESH_COMPONENT, acceptDismemberment: true };
const BINDING = { enabled: true };
const CREATOR_OPTION = { enabled: true };

/** Defaults that are not zero, false, empty or null. */
export const CLASS_DEFAULTS = new Map<string, Defaults>(
  Object.entries<Defaults>({
    entMeshComponent: { ...MESH_COMPONENT, visualScale: UNIT_SCALE, motionBlurScale: 1 },
    entSkinnedMeshComponent: SKINNED_COMPONENT,
    entGarmentSkinnedMeshComponent: SKINNED_COMPONENT,
    entMorphTargetSkinnedMeshComponent: SKINNED_COMPONENT,
    entSkinnedClothComponent: MESH_COMPONENT,
    entAnimatedComponent: COMPONENT,
    appearancePartComponentOverrides: {
      chunkMask: ALL_CHUNKS,
      meshAppearance: 'default',
      acceptDismemberment: true,
    },
    entSkinningBinding: BINDING,
    entHardTransformBinding: BINDING,
    entEntityTemplate: { defaultAppearance: 'default' },
    gameuiAppearanceInfo: CREATOR_OPTION,
    gameuiMorphInfo: CREATOR_OPTION,
    gameuiSwitcherInfo: CREATOR_OPTION,
    meshMeshAppearance: { name: 'default' },
    MorphTargetMeshEntry: { faceRegion: 'FACE_REGION_NONE' },
    GpuWrapApiVertexPackingPackingElement: {
      type: 'PT_Float1',
      usage: 'PS_Invalid',
      streamType: 'ST_PerVertex',
    },
    CBitmapTexture: { depth: 1 },
    STextureGroupSetup: {
      compression: 'TCM_None',
      rawFormat: 'TRF_TrueColor',
      group: 'TEXG_Generic_Color',
      hasMipchain: true,
      isStreamable: true,
      allowTextureDowngrade: true,
    },
    CMaterialTemplate: { canBeMasked: true },
    Multilayer_Setup: { ratio: 1, useNormal: true },
    Multilayer_Layer: {
      opacity: 1,
      matTile: 1,
      mbTile: 1,
      microblendNormalStrength: 1,
      microblendContrast: 0.5,
    },
    Multilayer_LayerTemplate: {
      tilingMultiplier: 1,
      defaultOverrides: {
        colorScale: 'null_null',
        normalStrength: 'null',
        roughLevelsIn: 'null',
        roughLevelsOut: 'null',
        metalLevelsIn: 'null',
        metalLevelsOut: 'null',
      },
    },
    CHairProfile: { sampleCount: 64 },
    CSkinProfile: { blurSize: 1.2, roughness0: 0.75, roughness1: 1.25, lobeMix: 0.8 },
    Quaternion: { r: 1 },
    Matrix: { X: { X: 1 }, Y: { Y: 1 }, Z: { Z: 1 }, W: { W: 1 } },
    QsTransform: { Scale: { ...UNIT_SCALE, W: 1 } },
  }),
);
