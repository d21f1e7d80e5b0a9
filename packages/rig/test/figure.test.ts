import {
  buildFigure,
  createFigureBuilder,
  createPoser,
  measureFigure,
  RigError,
  visibleParts,
} from '@v/rig';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  animationOf,
  clipOf,
  materialOf,
  meshOf,
  rigOf,
  rounded,
  sceneOf,
  sheet,
  withMorph,
} from '@v/test-support/figures';

const at = (y, more) => sheet({ at: [0, y, 1], ...more });
const part = (figure, id) => [...figure.parts, ...figure.standby].find((each) => each.id === id);
const ids = (parts) => parts.map(({ id }) => id);
const triangles = (figure, id) => part(figure, id).chunks[0].indices.length / 3;
/** The y of a sheet's middle vertex. */
function height(figure, id) {
  const { positions } = part(figure, id).chunks[0];
  return rounded([positions[(positions.length - 1) / 2]])[0];
}

describe('chunks', () => {
  it('draw only in the finest LOD, in the scene, unmasked and with a material', () => {
    const mesh = meshOf([
      at(0),
      at(0, { lodMask: 2 }),
      at(0, { renderInScene: false }),
      at(0),
      at(0),
      at(0, { lodMask: 3 }),
    ]);
    const materials = mesh.chunks.map((_, index) => (index === 4 ? null : materialOf()));
    const figure = buildFigure(
      ...sceneOf({ t1_shirt: { mesh, materials, chunkMask: '0xfffffffffffffff7' } }),
    );
    expect(figure.parts[0].chunks.map(({ index }) => index)).toEqual([0, 5]);
  });

  it('with damaged positions cost only their own part', () => {
    const damaged = at(0);
    damaged.positions[4] = NaN;
    const figure = buildFigure(
      ...sceneOf({ t1_shirt: { mesh: meshOf([damaged]) }, t2_coat: { mesh: meshOf([at(0.02)]) } }),
    );
    expect(ids(figure.parts)).toEqual(['t2_coat']);
    expect(figure.lost.get('t1_shirt')).toMatch(/t1_shirt.mesh.*chunk 0/);
    expect(figure.notes).toMatchObject([{ code: 'unusable-part', part: 't1_shirt' }]);
  });

  it('never index a joint that their mesh lacks', () => {
    const figure = buildFigure(
      ...sceneOf({ t1_shirt: { mesh: meshOf([at(0, { joint: 9 })], { Hips: [0, 0, 1] }) } }),
    );
    expect(new Set(figure.parts[0].chunks[0].skin.joints)).toEqual(new Set([0]));
  });
});

it('joins loose meshes on one skeleton by joint name, with no rig', () => {
  const figure = buildFigure(
    ...sceneOf({
      t1_shirt: { mesh: meshOf([at(0, { joint: 1 })], { Hips: [0, 0, 1], Spine: [0, 0, 1.1] }) },
      l1_jeans: { mesh: meshOf([at(0, { joint: 0 })], { Leg: [0, 0, 0.5], Hips: [0, 0, 1] }) },
    }),
  );
  const names = ({ binding }) => [...binding.joints].map((joint) => figure.skeleton.names[joint]);
  expect(figure.skeleton.names).toEqual(['Root', 'Hips', 'Spine', 'Leg']);
  expect(figure.parts.map(names)).toEqual([
    ['Hips', 'Spine'],
    ['Leg', 'Hips'],
  ]);
  expect(structuredClone(figure)).toEqual(figure);
});

describe('shaping', () => {
  const body = { mesh: meshOf([withMorph(at(0), 'big_breast', [0, 0.03, 0])]), section: 'body' };
  const shirt = withMorph(at(0.01, { size: 0.2 }), 'Boots_high', [0, 0.1, 0]);
  const morphs = ['big_breast'];

  it('goes from creator morphs to the body’s shape to rule morphs', () => {
    const ruleMorphs = [{ morph: 'Boots_high', value: 0.5 }];
    const figure = buildFigure(
      ...sceneOf({ t0_body: body, t1_shirt: { mesh: meshOf([shirt]), ruleMorphs } }, { morphs }),
    );
    expect([height(figure, 't0_body'), height(figure, 't1_shirt')]).toEqual([0.03, 0.09]);
    expect(shirt.positions[1]).toBeCloseTo(0.01);
  });

  it('leaves a garment with its own key, and the head, to themselves', () => {
    const own = { mesh: meshOf([withMorph(shirt, 'big_breast', [0, 0.05, 0])]) };
    const brows = { mesh: meshOf([at(0.001)]), section: 'head', layer: 'decal' };
    const figure = buildFigure(...sceneOf({ t0_body: body, t1_shirt: own, brows }, { morphs }));
    expect([height(figure, 't1_shirt'), height(figure, 'brows')]).toEqual([0.06, 0.001]);
  });

  it('carries the body’s shape to an item that is named as a body part', () => {
    const suit = { mesh: meshOf([at(0.002, { size: 0.2 })]) };
    const figure = buildFigure(...sceneOf({ t0_body: body, t0_suit: suit }, { morphs }));
    expect(height(figure, 't0_suit')).toBe(0.032);
  });

  it('keeps a GLB’s own weight until a rule sets the key', () => {
    const mesh = meshOf([withMorph(at(0), 'wide', [0, 0.1, 0], { defaultWeight: 0.5 })]);
    const heightWith = (ruleMorphs) =>
      height(buildFigure(...sceneOf({ t1_shirt: { mesh, ruleMorphs } })), 't1_shirt');
    expect([heightWith([]), heightWith([{ morph: 'wide', value: 0.2 }])]).toEqual([0.05, 0.02]);
  });
});

describe('layering', () => {
  // The shirt stands 1 cm through the coat, and can be squeezed by 2.5 cm.
  const outfit = {
    t0_body: { mesh: meshOf([at(0)]) },
    t1_shirt: { mesh: meshOf([at(0.03, { size: 0.3, squeeze: 0.025 })]) },
    t2_coat: { mesh: meshOf([at(0.02, { size: 0.5 })]) },
  };
  const build = (options, change) =>
    buildFigure(...sceneOf({ ...outfit, ...change }), { removeHidden: false, ...options });

  it.each(['support', 'tailor'])('by %s takes the clipping away', (fit) => {
    const figure = build({ fit });
    expect(height(figure, 't1_shirt')).toBeLessThan(height(figure, 't2_coat'));
    expect(height(figure, 't0_body')).toBe(0);
    expect(measureFigure(figure).visibleArea).toBeLessThan(1e-4);
  });

  it('leaves the shirt when off, without its data, or under glass', () => {
    const glass = { t2_coat: { ...outfit.t2_coat, materials: [materialOf('glass_onesided')] } };
    const figures = [
      build({ fit: 'off' }),
      build({ ignoreSupport: ['t1_shirt'] }),
      build({}, glass),
    ];
    expect(figures.map((figure) => height(figure, 't1_shirt'))).toEqual([0.03, 0.03, 0.03]);
  });

  it('refuses an unknown fit', () => {
    expect(() => build({ fit: 'shrinkwrap' })).toThrow(RigError);
  });

  it('is measured by pair and by vertex', () => {
    const { pairs, heat } = measureFigure(build({ fit: 'off' }));
    expect(pairs).toMatchObject([{ inner: 't1_shirt', outer: 't2_coat' }]);
    expect(pairs[0].visibleArea).toBeCloseTo(0.09, 2);
    expect(Math.max(...heat.get('t1_shirt')[0])).toBeCloseTo(0.01, 4);
  });

  it('is measured in a pose', () => {
    const rig = rigOf({ Root: {}, Hips: { parent: 'Root' } });
    const animation = animationOf(rig, [
      clipOf(rig, [['Hips', 'translation', [[0, 0, 0.015, 0]]]]),
    ]);
    const t1_shirt = { mesh: meshOf([at(0.01, { size: 0.3, joint: 0 })], { Hips: [0, 0, 0] }) };
    const figure = buildFigure(...sceneOf({ ...outfit, t1_shirt }, { animation }), { fit: 'off' });
    const poser = createPoser(figure);
    expect(measureFigure(figure, { poser }).visibleArea).toBe(0);
    poser.pose('clip');
    expect(measureFigure(figure, { poser }).pairs[0].maxDepth).toBeCloseTo(0.005, 4);
  });

  it('is tailored for the poses of V’s clips, unless a layer has no skin', () => {
    const rig = rigOf({ Root: {}, Hips: { parent: 'Root' } });
    const animation = animationOf(rig, [
      clipOf(rig, [['Hips', 'translation', [[0, 0, 0.015, 0]]]]),
    ]);
    const skinned = (y, size, joint) => ({
      mesh: meshOf([at(y, { size, joint: 0 })], { [joint]: [0, 0, 0] }),
    });
    const parts = { t0_body: skinned(0, 0.4, 'Root'), t1_shirt: skinned(0.01, 0.3, 'Hips') };
    const pokeInPose = (t2_coat) => {
      const figure = buildFigure(...sceneOf({ ...parts, t2_coat }, { animation }), {
        fit: 'tailor',
      });
      const poser = createPoser(figure);
      poser.pose('clip');
      return {
        area: measureFigure(figure, { poser }).visibleArea,
        shirt: height(figure, 't1_shirt'),
      };
    };
    expect(pokeInPose(skinned(0.02, 0.5, 'Root')).area).toBeLessThan(1e-4);
    expect(pokeInPose(outfit.t2_coat).shirt).toBe(0.01);
  });

  it('redoes only what a change touches', () => {
    const builder = createFigureBuilder();
    const boots = { s1_boots: { mesh: meshOf([sheet({ at: [0, 0, -1] })]) } };
    const before = builder.build(...sceneOf(outfit));
    const after = builder.build(...sceneOf({ ...outfit, ...boots }));
    const open = builder.build(...sceneOf({ ...outfit, t2_coat: { mesh: undefined } }));
    for (const id of Object.keys(outfit))
      expect(part(after, id).chunks).toBe(part(before, id).chunks);
    expect(part(open, 't1_shirt').key).not.toBe(part(before, 't1_shirt').key);
    expect(part(buildFigure(...sceneOf(outfit)), 't1_shirt').key).toBe(
      part(before, 't1_shirt').key,
    );
  });
});

describe('decals', () => {
  // The skin stands 5 mm through a vest that covers its middle.
  const decal = {
    mesh: meshOf([at(0.0105, { size: 0.8, cells: 16 })]),
    layer: 'decal',
    materials: [materialOf('mesh_decal')],
  };
  const parts = {
    t0_body: { mesh: meshOf([at(0.01, { size: 0.8, cells: 32, squeeze: 0.02 })]) },
    tattoo: decal,
    underwear: { ...decal, censor: 'cover' },
    t1_vest: { mesh: meshOf([at(0.005, { size: 0.5 })]) },
  };

  it('are left undrawn with the skin under them, and a cover never sooner than it', () => {
    const figure = buildFigure(...sceneOf(parts));
    const share = (id) => triangles(figure, id) / (parts[id].mesh.chunks[0].indices.length / 3);
    expect(share('t0_body')).toBeLessThan(0.9);
    expect(share('tattoo')).toBeCloseTo(share('t0_body'), 1);
    expect(share('underwear')).toBeLessThan(1);
    expect(share('underwear')).toBeGreaterThanOrEqual(share('t0_body'));
  });

  it('do not include a head with no prefix, whose neck lies beside the skin', () => {
    const head = { ...decal, section: 'head', materials: [materialOf('skin')] };
    expect(triangles(buildFigure(...sceneOf({ ...parts, head })), 'head')).toBe(2 * 16 * 16);
  });

  it('sink with a body that really shrinks', () => {
    const figure = buildFigure(...sceneOf(parts), { shrinkBody: true });
    expect(height(figure, 't0_body')).toBeLessThan(0.005);
    expect(height(figure, 'tattoo') - height(figure, 't0_body')).toBeCloseTo(0.0005, 4);
  });
});

describe('censorship', () => {
  const skin = {
    mesh: meshOf([withMorph(at(0), 'big_breast', [0, 0.03, 0])]),
    meshKey: 'body',
    section: 'body',
  };
  const cover = {
    mesh: meshOf([at(0.001), at(0.001)]),
    layer: 'decal',
    section: 'body',
    censor: 'cover',
  };
  const parts = {
    t0_skin: { ...skin, censor: 'covered' },
    t0_twin: { ...skin, censor: 'twin' },
    i0_cover: cover,
  };

  it('keeps the twin in reserve for a cover that is lost later', () => {
    const figure = buildFigure(...sceneOf(parts));
    expect(ids(visibleParts(figure).parts)).toEqual(['t0_skin', 'i0_cover']);
    expect(ids(visibleParts(figure, ['i0_cover']).parts)).toEqual(['t0_twin']);
    expect(visibleParts(figure, ['i0_cover', 't0_twin'])).toMatchObject({
      parts: [],
      notes: [{ code: 'body-withdrawn' }],
    });
  });

  it.each([
    ['did not load', { mesh: undefined }],
    ['lacks a material', { materials: [materialOf(), null] }],
    ['is masked away', { chunkMask: '0xfffffffffffffffc' }],
    ['has only shadow proxies', { mesh: meshOf([at(0, { renderInScene: false })]) }],
    ['has no triangles', { mesh: meshOf([at(0, { indices: new Uint16Array() })]) }],
    ['is damaged', { mesh: meshOf([at(NaN)]) }],
  ])('draws the twin when the cover %s', (_, fault) => {
    const figure = buildFigure(...sceneOf({ ...parts, i0_cover: { ...cover, ...fault } }));
    expect([ids(figure.parts), figure.standby]).toEqual([['t0_twin'], []]);
    expect(figure.notes.map(({ code }) => code)).toContain('censored-twin');
  });

  it('draws the twin when the body outgrows a cover that may not follow it', () => {
    const scene = sceneOf(parts, { morphs: ['big_breast'] });
    expect(height(buildFigure(...scene), 'i0_cover')).toBe(0.031);
    expect(ids(buildFigure(...scene, { shapeTransfer: false }).parts)).toEqual([
      't0_twin',
      'i0_cover',
    ]);
  });

  it('keeps the skin when the cover can be lifted over it', () => {
    const drawnWith = (y) => {
      const t0_skin = { mesh: meshOf([at(y)]), section: 'body', censor: 'covered' };
      return ids(buildFigure(...sceneOf({ ...parts, t0_skin })).parts);
    };
    expect(drawnWith(0.002)).toEqual(['t0_skin', 'i0_cover']);
    expect(drawnWith(0.03)).toEqual(['t0_skin', 'i0_cover']);
  });

  it('draws the twin when a stub stands in for the cover', () => {
    const i0_cover = { ...cover, mesh: meshOf([at(0.001, { size: 0.001 })]) };
    expect(ids(buildFigure(...sceneOf({ ...parts, i0_cover })).parts)).toContain('t0_twin');
  });

  it('keeps a twin that brings a shadow proxy, but not one that is nothing else', () => {
    const t0_seam = { mesh: meshOf([at(0, { renderInScene: false })]), censor: 'twin' };
    const figure = buildFigure(...sceneOf({ ...parts, t0_seam }));
    expect([ids(figure.standby), figure.notes]).toEqual([['t0_twin', 't0_seam'], []]);
    expect(buildFigure(...sceneOf({ ...parts, t0_twin: t0_seam })).standby).toEqual([]);
  });

  it('never shows covered skin without its cover, whatever is lost and when', () => {
    const some = fc.subarray(Object.keys(parts));
    fc.assert(
      fc.property(some, some, (early, late) => {
        const [plan, assets] = sceneOf(parts);
        for (const id of early) assets.parts.delete(id);
        const drawn = ids(visibleParts(buildFigure(plan, assets), late).parts);
        expect(!drawn.includes('t0_skin') || drawn.includes('i0_cover')).toBe(true);
        expect(drawn.filter((id) => early.includes(id) || late.includes(id))).toEqual([]);
      }),
    );
  });
});
