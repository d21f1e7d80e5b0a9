import {
  changed,
  morphed,
  neighbour,
  notANumber,
  second,
  set,
  templated,
  textured,
  without,
} from './changes.js';
import {
  PART,
  XL,
  edit,
  FEMALE,
  MALE,
  material,
  mesh,
  onBody,
  REFIT,
  shaped,
  tube,
  wornOn,
} from '@v/test-support/coat';

/** The faults of materials, geometry and garment support, laid out as `FAULTS` is. */
export const MESH_FAULTS = {
  'mesh-no-appearances': [['error', 'lush.mesh', edit('xl', `- ${REFIT}`, `- ${MALE}`)]],
  'chunk-material-missing': [
    [
      'error',
      'pma_base_body.mesh',
      (mod) => (mod.resources[MALE].appearances.red = ['rde']),
      (mod) => (mod.resources[MALE].appearances.red = ['none']),
      /"red"/,
    ],
    [
      'error',
      'pma_base_body.mesh',
      (mod) => mod.resources[MALE].chunks.push(tube({ squeeze: 0.008 })),
    ],
  ],
  'material-index-wrong': [
    [
      'error',
      'pma_base_body.mesh',
      set(MALE, {
        options: {
          materialEntries: [
            { name: 'red', index: 3, isLocal: true },
            { name: 'blue', index: 0, isLocal: false },
          ],
        },
      }),
    ],
    [
      'warning',
      'pma_base_body.mesh',
      set(MALE, {
        options: {
          materialEntries: ['red', 'blue'].map((name) => ({ name, index: 0, isLocal: true })),
        },
      }),
    ],
  ],
  'material-resource-wrong': [
    [
      'error',
      'blue.mi',
      set('coat\\blue.mi', material(undefined, { Normal: 'coat\\normal.xbm' })),
      set('coat\\blue.mi', material(undefined, { Normal: 'base\\surfaces\\normal.xbm' })),
    ],
    [
      'error',
      'blue.mi',
      set('coat\\blue.mi', material(undefined, { MultilayerMask: 'base\\surfaces\\a.mlsetup' })),
    ],
    ['error', 'blue.mi', set('coat\\blue.mi', material('coat\\blue.mi'))],
    [
      'warning',
      'map.xbm',
      textured('DiffuseTexture', false),
      textured('DiffuseTexture', true),
      /isGamma.* on/,
    ],
    ['warning', 'map.xbm', textured('Normal', true), textured('Normal', false), /isGamma.* off/],
  ],
  'dynamic-material-broken': [
    ['error', 'pwa_base_body.mesh', without('coat\\red.mi'), templated],
    [
      'error',
      'pwa_base_body.mesh',
      (mod) => (mod.resources[FEMALE].appearances.red = ['red@silk']),
      templated,
    ],
    [
      'error',
      'pwa_base_body.mesh',
      set(FEMALE, { materials: { '@cloth': material('coat\\{material}.mi') } }),
      templated,
    ],
  ],
  'patch-or-link-dead': [
    ['error', XL, edit('xl', 'base_body.mesh:', 'basebody.mesh:'), undefined, /pwa_base_body/],
    ['warning', XL, (mod) => (mod.xl += `  link:\n    ${FEMALE}: [${MALE}]\n`)],
  ],

  'render-mask-wrong': [
    ['warning', 'base_body.mesh', changed(() => ({ renderInScene: false }))],
    ['error', 'base_body.mesh', changed(() => ({ lodMask: 0 })), undefined, /lodMask/],
    ['error', 'base_body.mesh', changed(() => ({ lodMask: 2 }))],
  ],
  'faces-inverted': [
    [
      'warning',
      'base_body.mesh',
      changed(({ indices, normals }) => ({
        indices: indices.toReversed(),
        normals: normals.map((value) => -value),
      })),
    ],

    ['warning', 'base_body.mesh', changed(({ indices }) => ({ indices: indices.toReversed() }))],
  ],
  'skin-invalid': [
    ['error', 'base_body.mesh', changed(({ skin }) => void skin.weights.fill(0, 0, 40))],
    ['warning', 'base_body.mesh', shaped(() => tube({ from: 100, to: 140 }))],
    [
      'error',
      'base_body.mesh',
      changed(({ skin }) => void skin.joints.fill(9)),
      undefined,
      /vbody weights/,
    ],
    ['warning', 'base_body.mesh', changed(() => ({ skin: undefined }))],
  ],
  'wrong-body-mesh': [['warning', PART, (mod) => (mod.resources[MALE] = mesh('female'))]],
  'morph-out-of-date': [
    ['warning', 'coat.morphtarget', morphed([tube(), tube()]), morphed([tube()])],
    ['warning', 'coat.morphtarget', morphed([tube({ radius: 0.18 })]), morphed([tube()])],
    ['warning', 'coat.morphtarget', morphed([tube()], 1), morphed([tube()])],
  ],

  'layer-order-wrong': [
    ['warning', PART, set('component', { name: 'coat' }), undefined, /t2_/],
    [
      'warning',
      PART,
      set('part', { visualTags: ['Tight', 'Large'] }),
      set('part', { visualTags: ['Large'] }),
    ],
  ],
  'component-id-clash': [
    ['warning', PART, second({ id: 1002n }), second()],
    ['warning', PART, set('component', { id: 1003n })],
    ['warning', PART, neighbour({ id: 1002n }), neighbour()],
  ],
  'support-stale': [
    [
      'error',
      'pma_base_body.mesh',
      set(MALE, {
        options: {
          garmentChunks: [{ ...tube({ squeeze: 0.008 }), positions: new Float32Array(9) }],
        },
      }),
    ],
  ],
  'support-absent': [
    ['warning', 'base_body.mesh', shaped(() => tube()), wornOn('InnerChest', 't1_shirt')],
    [
      'warning',
      'base_body.mesh',
      changed(({ garment }) => void garment.offsets.fill(0)),
      undefined,
      /vbody support/,
    ],
    ['warning', 'base_body.mesh', changed(({ garment }) => void garment.offsets.fill(5e-5))],
    ['warning', PART, set('component', { className: 'entSkinnedMeshComponent' })],
  ],
  'support-paint-wrong': [
    ['warning', 'base_body.mesh', changed(({ garment }) => void garment.weights.fill(0))],
  ],
  'support-shape-wrong': [
    ['warning', 'base_body.mesh', shaped(() => tube({ squeeze: -0.008 }))],
    ['warning', 'base_body.mesh', shaped(() => tube({ squeeze: 0.8 })), undefined, /--remove/],
    ['error', 'base_body.mesh', notANumber],
  ],
  clips: [['warning', 'pwa_base_body.mesh', shaped(() => tube({ radius: 0.144 })), onBody]],
};
