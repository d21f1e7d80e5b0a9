// Figures made of flat panels that face the front, so that a test knows where each pixel is.
import { planLoose, planV } from '@v/body-plan';
import { buildFigure } from '@v/rig';
import { sampleAnimationAssets } from '@v/sample';

let made = 0;

export const scalar = (value) => ({ type: 'scalar', value });
export const color = (...value) => ({ type: 'color', value: [...value, 255] });
export const file = (value) => ({ type: 'resource', value });
export const material = (template, values = {}, masked = false) => ({
  name: template,
  template,
  masked,
  values,
});

/** `texelAt(x, y)` gives RGB or RGBA bytes. */
export function rgba(width, height, texelAt, isGamma = false) {
  const data = new Uint8Array(width * height * 4).fill(255);
  for (let at = 0; at < width * height; at++) {
    data.set(texelAt(at % width, Math.floor(at / width)), at * 4);
  }
  return { format: 'rgba8', width, height, isGamma, mips: [data] };
}

export const solid = (...texel) => rgba(4, 4, () => texel, true);
export const solidData = (...texel) => rgba(4, 4, () => texel);

/** A BC1 texture with a flat colour for each mip. */
export function bc1(side, ...colors) {
  const mips = colors.map(([r, g, b], level) => {
    const blocks = Math.ceil(Math.max(side >> level, 1) / 4) ** 2;
    const words = new Uint32Array(2 * blocks);
    for (let at = 0; at < words.length; at += 2) {
      words[at] = ((r >> 3) << 11) | ((g >> 2) << 5) | (b >> 3);
    }
    return new Uint8Array(words.buffer);
  });
  return { format: 'bc1', width: side, height: side, isGamma: true, mips };
}

export const textures = (byPath) =>
  Object.entries(byPath).map(([path, texture]) => [path, { kind: 'texture', texture }]);

/** Its u runs from V's right to her left, as the camera sees it, and its v runs up. */
export function panel({ left = 0.3, right = -0.3, bottom = 0.6, top = 1.4, y = 0 } = {}) {
  const corners = [left, y, bottom, right, y, bottom, right, y, top, left, y, top];
  const each = (...values) => Float32Array.from([0, 1, 2, 3].flatMap(() => values));
  return {
    positions: Float32Array.from(corners),
    normals: each(0, 1, 0),
    tangents: each(-1, 0, 0, 1),
    uvs: Float32Array.from([0, 0, 1, 0, 1, 1, 0, 1]),
    indices: Uint16Array.from([0, 1, 2, 0, 2, 3]),
    morphs: [],
    lodMask: 1,
    renderInScene: true,
    twoSided: false,
  };
}

export function partAssets(chunks, materials, more = {}) {
  const key = `part ${made++}`;
  const inverseBindMatrices = new Float32Array();
  const mesh = { chunks, jointNames: [], inverseBindMatrices, appearances: [], ...more };
  return { key, meshKey: key, mesh, materials };
}

export const toResources = (entries) =>
  new Map(entries.map(([path, resource]) => [path, { key: `resource ${made++}`, ...resource }]));

/** Loose parts, each a name and its assets. */
export function looseFigure(parts, resources = new Map(), animation = undefined) {
  const plan = planLoose(Object.keys(parts).map((name) => ({ name, geometry: `${name}.mesh` })));
  const assets = new Map(plan.parts.map(({ id, component }) => [id, parts[component]]));
  return buildFigure(
    plan,
    { parts: assets, lost: new Map(), resources, animation },
    { fit: 'off' },
  );
}

/** One panel of one material. */
export const swatch = (of, resources = []) =>
  looseFigure({ t1_swatch: partAssets([panel()], [of]) }, toResources(resources));

/** A panel from the hips up, on the sample's rig. In `joints`, 0 is the root and 1 the hips. */
export function hipPanel(joints, weights, resources = new Map(), of = material('metal_base')) {
  const animation = sampleAnimationAssets('female');
  const { skeleton } = looseFigure({}, resources, animation);
  const jointNames = ['Root', 'Hips'];
  const inverseBindMatrices = Float32Array.from(
    jointNames.flatMap((name) => [
      ...new DOMMatrix([
        ...skeleton.rest.subarray(16 * skeleton.names.indexOf(name)).subarray(0, 16),
      ])
        .inverse()
        .toFloat32Array(),
    ]),
  );
  const forEachCorner = (values) => [0, 1, 2, 3].flatMap(() => values);
  const skin = {
    influences: joints.length,
    joints: Uint16Array.from(forEachCorner(joints)),
    weights: Float32Array.from(forEachCorner(weights)),
  };
  const part = partAssets([{ ...panel({ bottom: 0.95 }), skin }], [of], {
    jointNames,
    inverseBindMatrices,
  });
  return looseFigure({ t1_shirt: part }, resources, animation);
}

export const COVERS = ['top', 'bottom'];
const COVER_HEIGHTS = { top: [1.08, 1.32], bottom: [0.68, 1] };
export const [NUDE, SKIN, TWIN, COVER] = [
  [255, 0, 255],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 0],
];

/**
 * A body whose skin is green, but magenta under two yellow covers, and whose twin is blue.
 * Change `assets` or `resources` before `build` to break something.
 */
export function coveredBody({ twin = true, uncensored = false, side = 64, items = [] } = {}) {
  const option = (name, action, more) => ({
    name,
    section: 'body',
    censor: { flags: 1, action },
    components: [{ name: `t0_${name}`, geometry: name, visualTags: ['PlayerBodyPart'] }],
    ...more,
  });
  const paired = { uiSlot: 'body_color', link: 'skin color' };
  const options = [
    option('skin', 'Deactivate', paired),
    option('twin', 'Activate', paired),
    ...COVERS.map((name) => option(name, 'Activate', { uiSlot: name })),
  ];
  const groups = [{ name: 'TPP_Body', section: 'body', options: options.map(({ name }) => name) }];
  const perspectives = [{ name: 'FPP_Body', fpp: 'FPP_Body', tpp: 'TPP_Body' }];
  const creator = { options, groups, perspectives };
  const plan = planV({ gender: 'male', uncensored, creator, items });

  const isCovered = (x, y) => x > 3 && x < 12 && [2, 3, 4, 5, 10, 11, 12, 13].includes(y);
  const resources = toResources(
    textures({
      skin: rgba(16, 16, (x, y) => (isCovered(x, y) ? NUDE : SKIN), true),
      twin: solid(...TWIN),
      ...Object.fromEntries(COVERS.map((name) => [name, bc1(side, COVER)])),
    }),
  );
  const assets = new Map();
  for (const { id, owner, section } of [...plan.parts, ...plan.standby]) {
    if (COVERS.includes(owner)) {
      const [bottom, top] = COVER_HEIGHTS[owner];
      const paint = { DiffuseTexture: file(owner), DiffuseAlpha: scalar(1) };
      const shape = panel({
        left: 0.2,
        right: -0.2,
        bottom: bottom - 0.02,
        top: top + 0.02,
        y: 0.0004,
      });
      assets.set(id, partAssets([shape], [material('mesh_decal', paint)]));
    } else if (section === 'item') {
      assets.set(id, partAssets([panel({ y: 0.02 })], [material('metal_base')]));
    } else if (twin || owner !== 'twin') {
      assets.set(id, partAssets([panel()], [material('skin', { Albedo: file(owner) })]));
    }
  }
  return {
    assets,
    resources,
    idOf: (name) => plan.parts.find(({ owner }) => owner === name).id,
    build: () => buildFigure(plan, { parts: assets, lost: new Map(), resources }, { fit: 'off' }),
  };
}

/** A `setup` of plain layers in these linear colours, and its `mask`. */
export function layeredResources(colors, mask) {
  const settings = [
    'normalStrength',
    'roughLevelsIn',
    'roughLevelsOut',
    'metalLevelsIn',
    'metalLevelsOut',
  ];
  const keys = Object.fromEntries(settings.map((name) => [name, 'null']));
  const numbers = {
    opacity: 1,
    matTile: 1,
    mbTile: 1,
    microblendContrast: 1,
    microblendNormalStrength: 0,
  };
  const offsets = { offsetU: 0, offsetV: 0, microblendOffsetU: 0, microblendOffsetV: 0 };
  const layers = colors.map((_, index) => ({
    ...keys,
    ...numbers,
    ...offsets,
    material: 'template',
    microblend: '',
    colorScale: `${index}`,
  }));
  const template = {
    colorTexture: 'weave',
    tilingMultiplier: 1,
    defaultOverrides: { ...keys, colorScale: 'null_null' },
    overrides: {
      ...Object.fromEntries(settings.map((name) => [name, new Map()])),
      colorScale: new Map(colors.map((rgb, index) => [`${index}`, rgb])),
    },
  };
  return [
    ['setup', { kind: 'mlsetup', setup: { ratio: 1, useNormal: true, layers } }],
    ['template', { kind: 'mltemplate', template }],
    ['mask', { kind: 'mlmask', mask }],
    ...textures({ weave: bc1(16, [200, 200, 200]) }),
  ];
}
