import { openGlb, saveGlb, toGltfAxes } from '@v/formats/glb/internal';
import { exportGlb } from '@v/renderer/bake';
import { loadLooseFiles, mountGame } from '@v/resolver';
import { buildFigure } from '@v/rig';
import { sampleInstall, sampleItem } from '@v/sample';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { describePart } from '../src/object/describe-part.js';
import { file, material, rgba, scalar, swatch, textures } from './panels.js';
import { validated } from './validated.js';

describe('a GLB’s own materials', () => {
  const paint = rgba(64, 64, (x, y) => [4 * x, 4 * y, 9, 255 - x], true);
  const rough = rgba(64, 64, (_, y) => [4 * y, 0, 0]);
  const resources = textures({ paint, rough });
  const exported = async (of) =>
    (await exportGlb(swatch(of, resources), { textureSize: 64 })).bytes;
  const solid = material(
    'metal_base',
    { BaseColor: file('paint'), Roughness: file('rough') },
    true,
  );

  async function reload(bytes, glbMaterials = true) {
    const { plan, assets } = await loadLooseFiles([['t1_shirt.glb', bytes]], { glbMaterials });
    const figure = buildFigure(plan, assets);
    const { chunks, notes } = describePart(figure.parts[0], figure.resources);
    return { ...chunks[0].surface, notes: [...figure.notes, ...notes].map(({ code }) => code) };
  }

  async function withColorPicture(png) {
    const document = await openGlb(await exported(solid));
    document.getRoot().listMaterials()[0].getBaseColorTexture().setImage(png);
    return reload(await saveGlb(document));
  }

  test('come back texel for texel, and only when asked for', async () => {
    const bytes = await exported(solid);
    const { maps, alphaThreshold, notes } = await reload(bytes);
    expect(maps.baseColor.source.texture).toEqual(paint);
    expect(maps.roughness.source.texture.mips[0]).toEqual(
      rough.mips[0].filter((_, at) => at % 4 === 0),
    );
    expect([alphaThreshold, notes]).toEqual([0.38, []]);
    expect((await reload(bytes, false)).maps.baseColor.source).toBeUndefined();
  });

  test('that blend are drawn as decals, with their alpha as it is', async () => {
    const decal = material('mesh_decal', {
      DiffuseTexture: file('paint'),
      DiffuseAlpha: scalar(1),
    });
    expect(await reload(await exported(decal))).toMatchObject({ kind: 'decal', alphaPower: 1 });
  });

  test('may be 16-bit greys, and a broken picture costs only its own map', async () => {
    const grey = encode({
      width: 1,
      height: 1,
      channels: 1,
      depth: 16,
      data: Uint16Array.of(0x8000),
    });
    expect([...(await withColorPicture(grey)).maps.baseColor.source.texture.mips[0]]).toEqual([
      128, 128, 128, 255,
    ]);
    const { maps, notes } = await withColorPicture(grey.subarray(0, 40));
    expect([maps.baseColor.source, !!maps.roughness.source, notes]).toEqual([
      undefined,
      true,
      ['texture-unreadable'],
    ]);
  });
});

test('shape keys give back the V that was exported, and another one, whose cover and clothes follow', async () => {
  const game = await mountGame(sampleInstall());
  async function build(choices) {
    const plan = await game.plan({ gender: 'female', choices, wear: [sampleItem('TShirt')] });
    return buildFigure(plan, await game.load(plan), { fit: 'off' });
  }
  const [big, plain] = [await build({ breast: 'Big' }), await build({})];
  const [key] = big.plan.morphs.filter((name) => !plain.plan.morphs.includes(name));
  const meshes = (await validated(big, { shapeKeys: true, clip: null })).root.listMeshes();

  /** The furthest that the file's vertices are from a figure's, with one key taken off. */
  function strayFrom({ parts }, takenOff) {
    const wanted = parts
      .flatMap((part) => part.chunks)
      .map(({ positions }) => toGltfAxes(positions));
    expect(meshes).toHaveLength(wanted.length);
    return meshes.reduce((most, mesh, at) => {
      const [primitive] = mesh.listPrimitives();
      const shaped = primitive.getAttribute('POSITION').getArray().slice();
      primitive.listTargets().forEach((target, index) => {
        const weight = target.getName() === takenOff ? 0 : mesh.getWeights()[index];
        target
          .getAttribute('POSITION')
          .getArray()
          .forEach((delta, i) => (shaped[i] += weight * delta));
      });
      return shaped.reduce((own, value, i) => Math.max(own, Math.abs(value - wanted[at][i])), most);
    }, 0);
  }
  expect(strayFrom(big)).toBeLessThan(1e-5);
  expect(strayFrom(plain)).toBeGreaterThan(0.012);
  expect(strayFrom(plain, key)).toBeLessThan(0.005);
});
