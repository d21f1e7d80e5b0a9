import { writeEntity } from '@v/formats/write';
import { describe, expect, it } from 'vitest';
import {
  app,
  coatMod,
  component,
  instance,
  itemParts,
  noteCodes,
  partNamed,
  plainMesh,
  resource,
  texture,
  tinyGame,
} from '@v/test-support/tiny-game';
import { mesh, morphTarget } from '@v/test-support/tiny-meshes';

const withRules = (rules, resources) => tinyGame({ xl: `resource: ${rules}`, resources });
const looksOf = async (game, path) =>
  (await game.resources.geometry(path)).appearances.map(({ name }) => name);

/** The loaded part of a coat that draws `geometry`. */
async function loadCoat(geometry, rules, resources) {
  const game = await tinyGame(
    coatMod([component('t2_coat', geometry)], { xl: `resource: ${rules}`, resources }),
  );
  const plan = await game.plan({ wear: ['Items.Coat'] });
  return (await game.load(plan)).parts.get(partNamed(plan, 't2_coat').id);
}

describe('links and copies', () => {
  const resources = {
    'a.mesh': plainMesh('own'),
    'p.mesh': plainMesh('patched'),
    'q.mesh': plainMesh('copied'),
  };

  it("give a link its target's patches, and a copy only its own", async () => {
    const rules =
      '{ link: { a.mesh: [l.mesh], l.mesh: [m.mesh] }, copy: { a.mesh: c.mesh }, patch: { p.mesh: a.mesh, q.mesh: c.mesh } }';
    const game = await withRules(rules, resources);
    expect(await looksOf(game, 'm.mesh')).toEqual(['own', 'patched']);
    expect(await looksOf(game, 'C.mesh')).toEqual(['own', 'copied']);
    expect(game.notes).toEqual([]);
  });

  it.each([
    ['over an existing file', '{ link: { p.mesh: [a.mesh] } }', /already exists/],
    ['in a circle', '{ link: { x.mesh: [y.mesh], y.mesh: [x.mesh] } }', /in a circle/],
    ['to nothing', '{ copy: { gone.mesh: x.mesh } }', /gone\.mesh does not exist/],
    ['and patches from nothing', '{ patch: { gone.mesh: a.mesh } }', /does not exist/],
    ['and patches of a patch', '{ patch: { p.mesh: a.mesh, a.mesh: q.mesh } }', /itself a patch/],
  ])('%s are dropped with a note', async (_, rules, message) => {
    const game = await withRules(rules, resources);
    expect(game.notes[0]).toMatchObject({
      code: 'patch-or-link-dead',
      line: 1,
      message: expect.stringMatching(message),
    });
    expect(game.resources.exists('x.mesh')).toBe(false);
    expect(await looksOf(game, 'a.mesh')).toEqual(['own']);
  });

  it('expand scopes, even ones that include each other', async () => {
    const game = await withRules(
      '{ scope: { all: [more], more: [all, a.mesh] }, patch: { p.mesh: all } }',
      resources,
    );
    expect(await looksOf(game, 'a.mesh')).toEqual(['own', 'patched']);
    expect(noteCodes(game)).toEqual(['scope-cycle']);
  });
});

describe('patches', () => {
  it('apply by their order, and one of another type is skipped with a note', async () => {
    const resources = {
      'a.mesh': plainMesh('own'),
      'p.mesh': plainMesh('p'),
      'q.mesh': plainMesh('q'),
      'e.ent': writeEntity({}),
    };
    const game = await withRules(
      '{ patch: { p.mesh: { targets: [a.mesh], order: 2 }, q.mesh: a.mesh, e.ent: a.mesh } }',
      resources,
    );
    expect(await looksOf(game, 'a.mesh')).toEqual(['own', 'q', 'p']);
    expect(noteCodes(await game.resources.geometry('a.mesh'))).toEqual(['patch-or-link-dead']);
  });

  it('give a stripped refit the materials of its source, and leave it its own vertices', async () => {
    const resources = { 'refit.mesh': mesh({ x: 2 }), 'full.mesh': plainMesh() };
    const loaded = await loadCoat('refit.mesh', '{ patch: { full.mesh: refit.mesh } }', resources);
    expect(loaded.materials).toMatchObject([{ name: 'cloth', template: 'cloth' }]);
    expect(loaded.mesh.chunks[0].positions[0]).toBeCloseTo(2);
  });

  it.each([
    ['named', '{ props: [renderResourceBlob], targets: [a.mesh] }', 1],
    ['missing', 'a.mesh', 0],
  ])('bring their vertices when the blob is %s', async (_, targets, chunks) => {
    const resources = {
      'a.mesh': mesh({ appearances: { default: [] }, chunks }),
      'p.mesh': mesh({ x: 3 }),
    };
    const loaded = await loadCoat('a.mesh', `{ patch: { p.mesh: ${targets} } }`, resources);
    expect(loaded.mesh.chunks[0].positions[0]).toBeCloseTo(3);
  });

  it('fill an empty morph target with a blob and targets, under its own base mesh', async () => {
    const resources = {
      'stub.morphtarget': morphTarget({ baseMesh: 'base\\cloth.mesh', chunks: 0 }),
      'full.morphtarget': morphTarget({ baseMesh: 'other.mesh', targets: ['big'], x: 4 }),
    };
    const rules =
      '{ patch: { full.morphtarget: { props: [blob, targets], targets: [stub.morphtarget] } } }';
    const { mesh: loaded, materials } = await loadCoat('stub.morphtarget', rules, resources);
    expect(loaded.chunks[0].positions[0]).toBeCloseTo(4);
    expect(loaded.chunks[0].morphs.map(({ name }) => name)).toEqual(['big_breast']);
    expect(materials[0].template).toBe('cloth');
  });

  it('extend definitions and part entities', async () => {
    const resources = {
      'all.app': app(
        { name: '', visualTags: ['hide_Arms'] },
        { name: 'shirt_w', partsValues: ['base\\s1_boots.ent'] },
      ),
      'p.ent': writeEntity({ components: [component('t1_collar', 'base\\cloth.mesh')] }),
    };
    const game = await withRules(
      '{ patch: { all.app: base\\item.app, p.ent: base\\t1_shirt.ent } }',
      resources,
    );
    const plan = await game.plan({ wear: ['Items.Shirt'] });
    expect(itemParts(plan).map(({ component }) => component)).toEqual([
      't1_shirt',
      't1_collar',
      's1_boots',
    ]);
    expect(partNamed(plan, 'a0_arms')).toBeUndefined();
  });
});

describe('materials', () => {
  const scalar = (value) => ({ type: 'scalar', value });
  const resolve = async (materials, names, resources = {}, rules = '{}') => {
    const game = await withRules(rules, {
      'a.mesh': mesh({ appearances: { default: names }, materials }),
      ...resources,
    });
    return game.resolveMaterials('a.mesh', 'default');
  };

  it('flatten a chain onto its template: the value nearest the mesh wins', async () => {
    const resources = {
      'mid.mi': instance('base\\cloth.mt', { Shine: scalar(2), Depth: scalar(5) }, true),
    };
    const { materials, notes } = await resolve(
      { near: instance('mid.mi', { Shine: scalar(3) }), far: 'mid.mi' },
      ['near', 'far'],
      resources,
    );
    const values = { Colour: resource('base\\grey.xbm'), Depth: scalar(5) };
    expect(materials).toEqual([
      { name: 'near', template: 'cloth', masked: false, values: { ...values, Shine: scalar(3) } },
      { name: 'far', template: 'cloth', masked: true, values: { ...values, Shine: scalar(2) } },
    ]);
    expect(notes).toEqual([]);
  });

  it('fill in a template from its name and the context, down the whole chain', async () => {
    const materials = {
      '@context': instance('', { BaseFolder: { type: 'name', value: 'mod' }, Shine: scalar(9) }),
      '@dyed': instance('*{base_folder}\\{material.2}.mi', {
        Shine: scalar(0),
        Extra: resource('*{material.3}.xbm?'),
      }),
    };
    const resources = {
      'mod\\silk.mi': instance('base\\cloth.mt', { Colour: resource('*{material.1}.xbm') }),
      'red.xbm': texture(1),
    };
    const resolved = await resolve(materials, ['red+silk@dyed'], resources);
    expect(resolved.materials[0].values).toEqual({ Shine: scalar(9), Colour: resource('red.xbm') });
    expect(resolved.notes).toEqual([]);
  });

  it('rename entries and take a context by resource.fix', async () => {
    const rules =
      '{ fix: { a.mesh: { names: { old: "@material", red_old: red }, context: { BaseMaterial: base\\cloth.mt } } } }';
    const { materials } = await resolve(
      { old: instance('*{base_material}') },
      ['red_old'],
      {},
      rules,
    );
    expect(materials).toMatchObject([{ name: 'red', template: 'cloth' }]);
  });

  it.each([
    ['chunk-material-missing', { cloth: instance('base\\cloth.mt') }, 'clth', null],
    ['dynamic-material-broken', {}, 'red@gone', null],
    ['dynamic-material-broken', { '@t': instance('*{unknown}.mi') }, 'red@t', null],
    ['material-resource-wrong', { a: instance('base\\materials\\skin.mt') }, 'a', 'skin'],
    ['material-resource-wrong', { a: instance('loop.mi') }, 'a', ''],
    [
      'material-resource-wrong',
      { a: instance('base\\cloth.mt', { Colour: resource('gone.xbm') }) },
      'a',
      'cloth',
    ],
  ])('note %s (%#)', async (code, entries, name, template) => {
    const { materials, notes } = await resolve(entries, [name, 'hidden'], {
      'loop.mi': instance('loop.mi'),
    });
    expect(notes).toMatchObject([{ code }]);
    expect(materials.map((material) => material && material.template)).toEqual([template, null]);
  });
});
