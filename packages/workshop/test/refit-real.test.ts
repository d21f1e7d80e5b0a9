import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readMesh } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import { memoryFolder } from '@v/resolver';
import { boundGender, mountWithoutGame } from '@v/resolver/internal';
import { diskEntry } from '@v/resolver/node';
import { corpusFile, corpusPath, hasCorpus, testData } from '@v/test-support/corpus';
import { refit } from '@v/workshop';
import { describe, expect, test } from 'vitest';

const bodyPath = (name) => join(testData, 'corpus-refit', 'bodies', name);
const body = (name) => diskEntry(bodyPath(name));

describe.skipIf(!hasCorpus)('real clothes', () => {
  test('every variant of a project draws its refit, with the materials of the original', async () => {
    const input = diskEntry(corpusPath('bjbutcher-b4_streetpunkJacket'));
    const to = [{ tag: 'fuller', body: body('ebbrb.glb') }];
    const { files, meshes } = await refit({
      input,
      from: { body: body('female.glb') },
      to,
      decompress,
    });
    const [{ clipping }] = meshes;
    expect(clipping.before).toBeGreaterThan(100);
    expect(clipping.after).toBeLessThan(5);

    const game = await mountWithoutGame(
      { mods: [input, memoryFolder('add-on', files)] },
      { decompress },
    );
    const items = (await game.listItems()).filter(({ record }) => record.includes('streetpunk'));
    expect(items).toHaveLength(46);
    for (const { record } of items) {
      const [refitted, original] = await Promise.all(
        ['fuller', undefined].map(async (tag) => {
          const { components } = await game.resolveItem(record, { gender: 'female', body: tag });
          const [{ geometry, meshAppearance }] = components;
          return {
            geometry,
            materials: (await game.resolveMaterials(geometry, meshAppearance)).materials,
          };
        }),
      );
      expect(refitted.geometry).toBe(original.geometry.replace('base_body', 'fuller'));
      expect(refitted.materials.filter(Boolean).length).toBeGreaterThan(0);
      expect(refitted.materials).toEqual(original.materials);
    }
  }, 30_000);

  test('a masculine shirt takes the binds of the feminine body, and keeps its weights', async () => {
    const path = corpusFile(/t1_079_pma_tshirt__casual\.mesh$/);
    const target = 't0_000_pwa_base__full.mesh';
    const options = {
      input: diskEntry(path),
      from: { body: body('male.glb') },
      to: [{ body: body(target) }],
    };
    const [bytes] = (await refit({ ...options, decompress })).files.values();
    const [before, after, skin] = [readFileSync(path), bytes, readFileSync(bodyPath(target))].map(
      (file) => readMesh(file, { decompress }),
    );
    const bind = (mesh) =>
      mesh.inverseBindMatrices.slice(16 * mesh.jointNames.indexOf('LeftArm')).slice(0, 16);
    expect([before, after].map(boundGender)).toEqual(['male', 'female']);
    expect(bind(after)).toEqual(bind(skin));
    expect(after.chunks[0].skin).toEqual(before.chunks[0].skin);
  }, 30_000);
});
