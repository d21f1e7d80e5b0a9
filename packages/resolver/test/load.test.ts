import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { partsToDraw } from '@v/body-plan';
import { packPose } from '@v/formats/internal';
import { writeAnimSet, writeEntity, writeMaterial, writeRig } from '@v/formats/write';
import { describe, expect, it } from 'vitest';
import { tempFolder } from '@v/test-support/temp';
import { CONSTANTS, loadLooseFiles, memoryFile, projectAround } from '../src/index.js';
import { diskEntry, openGame } from '../src/node.js';
import {
  coatMod,
  component,
  instance,
  noteCodes,
  partNamed,
  plainMesh,
  resource,
  texture,
  tinyGame,
  tinyGameFiles,
} from '@v/test-support/tiny-game';
import { mesh } from '@v/test-support/tiny-meshes';

const still = { translation: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] };
const rig = (...jointNames) =>
  writeRig({
    jointNames,
    parents: Int16Array.from(jointNames, (_, index) => index - 1),
    referencePose: packPose(jointNames.map(() => still)),
    trackNames: [],
    referenceTracks: new Float32Array(),
  });
const clips = (rigPath, ...names) =>
  writeAnimSet({
    rig: rigPath,
    clips: names.map((name) => ({
      name,
      duration: 1,
      additive: false,
      buffer: 'compressed',
      jointCount: 2,
      trackCount: 0,
      curves: [],
      times: new Float32Array(),
      values: new Float32Array(),
    })),
    skipped: [],
  });

describe('load', () => {
  it('gives plain data for every part and twin, from a plan that went through JSON', async () => {
    const game = await tinyGame();
    const plan = JSON.parse(JSON.stringify(await game.plan({ wear: ['Items.Shirt'] })));
    const assets = structuredClone(await game.load(plan));
    expect([...assets.parts.keys()]).toEqual([...plan.parts, ...plan.standby].map(({ id }) => id));
    expect(assets.resources.get('base\\grey.xbm').texture.mips[0][0]).toBe(128);
    expect([assets.lost.size, assets.notes]).toEqual([0, []]);
  });

  it('keeps the objects of unchanged files across loads and a reopening', async () => {
    const dyed = mesh({
      appearances: { default: ['a'] },
      materials: { a: instance('base\\cloth.mt', { Colour: resource('dye.xbm') }) },
    });
    const project = tempFolder({
      'source/archive/base/cloth.mesh': dyed,
      'source/archive/dye.xbm': texture(1),
    });
    const game = await openGame({ game: tempFolder(tinyGameFiles()), mods: [project] });
    const load = async (one) => one.load(await one.plan({ wear: ['Items.Boots'] }));
    const [boots, skin] = ['Items.Boots/s1_boots', 'body_color/t0_000_pwa_base__full'];
    const before = await load(game);
    expect((await load(game)).parts.get(boots)).toBe(before.parts.get(boots));

    writeFileSync(join(project, 'next'), texture(2));
    renameSync(join(project, 'next'), join(project, 'source/archive/dye.xbm'));
    const after = await load(await game.reopen());
    expect(after.parts.get(skin)).toBe(before.parts.get(skin));
    expect(after.parts.get(boots).mesh).toBe(before.parts.get(boots).mesh);
    expect(after.parts.get(boots).key).not.toBe(before.parts.get(boots).key);
    expect(after.resources.get('dye.xbm').texture.mips[0][0]).toBe(2);
  });

  it('finds no fault in the appearances of a shadow proxy', async () => {
    const resources = {
      'bare.mesh': mesh({ renderInScene: false }),
      'plain.mesh': mesh({ renderInScene: false, appearances: { default: ['hidden'] } }),
    };
    const shadows = Object.keys(resources).map((path, at) =>
      component(`t2_shadow${at}`, path, { meshAppearance: 'red' }),
    );
    const game = await tinyGame(coatMod(shadows, { resources }));
    const plan = await game.plan({ wear: ['Items.Coat'] });
    expect([plan.notes, (await game.load(plan)).notes]).toEqual([[], []]);
  });

  it('stops when it is cancelled', async () => {
    const game = await tinyGame();
    const cancel = new AbortController();
    const seen = [];
    const onProgress = ({ done }) => (seen.push(done), cancel.abort(new Error('enough')));
    await expect(
      game.load(await game.plan(), { signal: cancel.signal, onProgress }),
    ).rejects.toThrow('enough');
    expect(seen).toEqual([1]);
  });

  it.each([
    [
      'has no chunk',
      mesh({
        appearances: { default: ['a'] },
        materials: { a: instance('base\\cloth.mt') },
        chunks: 0,
      }),
    ],
    ['has no material', mesh({ appearances: { default: ['hidden'] } })],
    [
      'lacks its texture',
      mesh({
        appearances: { default: ['a'] },
        materials: { a: instance('base\\cloth.mt', { Colour: resource('gone.xbm') }) },
      }),
    ],
    ['is not a mesh', texture(0)],
  ])('draws the censored skin when the cover %s', async (_, cover) => {
    const game = await tinyGame({ resources: { 'base\\cover.mesh': cover } });
    const plan = await game.plan();
    const { parts } = partsToDraw(plan, (await game.load(plan)).lost.keys());
    expect(parts.flatMap(({ censor }) => censor ?? [])).toEqual(['twin']);
  });

  it("finds rigs, clips and slots through the player's entity", async () => {
    const placement = { position: [0, 0, 0.5], orientation: [0, 0, 0, 1] };
    const animations = [{ animSet: 'ui.anims' }, { animSet: 'car.anims', variableNames: ['seat'] }];
    const player = writeEntity({
      components: [
        {
          name: 'deformations',
          animator: { rig: 'muscles.rig', graph: '' },
          controlBinding: 'root',
        },
        {
          name: 'root',
          animator: { rig: 'main.rig', graph: 'unread.animgraph' },
          controlBinding: 'controller',
        },
        { name: 'sets', animations, controlBinding: 'root' },
        { name: 'Item_Slots', slots: [{ slotName: 'Belt', boneName: 'Hips', ...placement }] },
      ],
    });
    const resources = {
      [CONSTANTS.player.female[1]]: player,
      'main.rig': rig('Root', 'Hips'),
      'muscles.rig': rig('Root', 'Hips', 'muscle'),
      'dangle.rig': rig('Hips', 'chain'),
      'ui.anims': clips('main.rig', 'wave', 'UI_full_shot'),
    };
    const components = [
      component(
        'i1_badge',
        'base\\cloth.mesh',
        { skinning: undefined },
        {
          className: 'entMeshComponent',
          parentTransform: { bindName: 'Item_Slots', slotName: 'Belt' },
        },
      ),
      { name: 'dangle', animator: { rig: 'dangle.rig', graph: '' } },
    ];
    const game = await tinyGame(coatMod(components, { resources }));
    const plan = await game.plan({ wear: ['Items.Coat'] });
    const { animation, parts, notes } = await game.load(plan);
    expect(animation).toMatchObject({
      rig: { jointNames: ['Root', 'Hips'] },
      helpers: [{ name: 'deformations' }, { name: 'dangle' }],
      clipSets: [{ clips: { length: 2 } }],
      idle: 'UI_full_shot',
    });
    expect(parts.get(partNamed(plan, 'i1_badge').id).attachment).toEqual({
      bone: 'Hips',
      placements: [placement],
    });
    expect(notes).toEqual([]);
  });
});

describe('loadLooseFiles', () => {
  it('layers files by their names and tags, and shows those that have no materials', async () => {
    const files = [
      memoryFile('t2_Coat.mesh', mesh({})),
      memoryFile('t1_shirt.mesh', plainMesh()),
      memoryFile('t1_shirt.mesh', mesh({ x: 5 })),
    ];
    const { plan, assets } = await loadLooseFiles(files, {
      tags: new Map([['t2_Coat', ['Large']]]),
    });
    expect(plan.parts.map(({ id, score }) => [id, score])).toEqual([
      ['loose/t2_Coat', 1120],
      ['loose/t1_shirt', 70],
      ['loose/t1_shirt#2', 70],
    ]);
    expect([...assets.parts.values()].map(({ materials }) => materials[0].name)).toEqual([
      'default',
      'cloth',
      'default',
    ]);
    expect(assets.parts.get('loose/t1_shirt#2').mesh.chunks[0].positions[0]).toBeCloseTo(5);
  });

  it("takes patches and materials from a file's project", async () => {
    const project = tempFolder({
      'source/archive/My Mod/refit.mesh': mesh({}),
      'source/archive/My Mod/full.mesh': mesh({
        appearances: { red: ['a'] },
        materials: { a: 'my mod\\a.mi' },
      }),
      'source/archive/My Mod/a.mi': writeMaterial(instance('base\\materials\\metal_base.remt')),
      'source/resources/mod.xl': 'resource: { patch: { my mod\\full.mesh: my mod\\refit.mesh } }',
    });
    const path = join(project, 'source/archive/My Mod/refit.mesh');
    const game = await openGame({ mods: [projectAround(path)] });
    const { assets } = await loadLooseFiles([diskEntry(path)], { game });
    expect(assets.parts.get('loose/refit').materials).toMatchObject([
      { name: 'a', template: 'metal_base' },
    ]);
    expect(noteCodes(assets)).toEqual(['material-resource-wrong']);
  });

  it('pairs loose clips with a loose rig', async () => {
    const files = {
      'a.mesh': mesh({}),
      'face.rig': rig('Head'),
      'body.rig': rig('Root', 'Hips'),
      'b.anims': clips('x\\other.rig', 'idle_a'),
    };
    const { assets } = await loadLooseFiles(
      Object.entries(files).map(([name, bytes]) => memoryFile(name, bytes)),
    );
    expect(assets.animation).toMatchObject({
      rig: { jointNames: ['Root', 'Hips'] },
      helpers: [{ name: 'face' }],
      idle: 'idle_a',
    });
  });

  it('throws for a file that is no mesh, naming it', async () => {
    const file = memoryFile('Coat.mesh', texture(0), 'C:/Work/Coat.mesh');
    await expect(loadLooseFiles([file])).rejects.toThrow(
      /^C:\/Work\/Coat\.mesh: it holds a CBitmapTexture/,
    );
  });
});
