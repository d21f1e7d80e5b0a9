import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { decompress } from '@v/formats/kraken';
import { loadLooseFiles, memoryFile, projectAround } from '@v/resolver';
import { openGame } from '@v/resolver/node';
import { describe, expect, test } from 'vitest';
import { corpusFile, hasCorpus } from '@v/test-support/corpus';
import { describeSurface } from '../src/surface/describe-surface.js';

async function surfacesOf(pattern, appearance) {
  const path = corpusFile(pattern);
  const game = await openGame({ mods: [projectAround(path)], decompress });
  const files = [memoryFile(basename(path), readFileSync(path), path)];
  const { assets } = await loadLooseFiles(files, { game, decompress, appearance });
  const [{ materials }] = assets.parts.values();
  return materials.filter(Boolean).map((material) => describeSurface(material, assets.resources));
}

describe.skipIf(!hasCorpus)('real materials', () => {
  test('the necklace takes its colours from its two real templates', async () => {
    const chainOf = async (look) => (await surfacesOf(/rm_neck_bulletv_m\.mesh$/, look))[0].surface;
    const [rose] = (await chainOf('rose')).layers;
    const [gunmetal] = (await chainOf('gunmetal')).layers;
    expect(rose.colorScale[0]).toBeGreaterThan(1.2 * rose.colorScale[1]);
    expect(gunmetal.colorScale[0]).toBeLessThan(rose.colorScale[0] / 2);
  });

  test('the jacket keeps its mask and its layers, though their templates are absent', async () => {
    const surfaces = await surfacesOf(/Jacket\/source\/archive\/.*jacket_base_body\.mesh$/);
    const { surface, missing } = surfaces.find(({ surface }) => surface.layers?.length > 3);
    expect(surface.mask.mask.layerCount).toBe(20);
    expect(new Set(surface.layers.map(({ colorScale }) => colorScale)).size).toBeGreaterThan(2);
    expect(missing.some((path) => path.endsWith('.mltemplate'))).toBe(true);
  });

  test('the eye is known by its parameters, and finds its own texture', async () => {
    const surfaces = await surfacesOf(
      /patch\/head\/he_000_pma_c__basehead\.mesh$/,
      'gradient_black',
    );
    expect(surfaces[2]).toMatchObject({ template: 'guessed', surface: { kind: 'eye' } });
    expect(surfaces[2].surface.maps.albedo.source.path).toMatch(/he_000_base_d02\.xbm$/);
  });
});
