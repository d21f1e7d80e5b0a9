import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import {
  openArchive,
  openGeometry,
  readCr2w,
  readMaterial,
  readMaterialResource,
} from '@v/formats';
import { layerOverrides, resourcePaths, toMaterial } from '@v/formats/internal';
import { decompress } from '@v/formats/kraken';
import { decodeTexture } from '@v/formats/pixels';
import { node, writeCr2w, writeMaterial, writeMaterialResource } from '@v/formats/write';
import { decode as decodePng } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { corpusBytes, corpusFiles, hasCorpus } from '@v/test-support/corpus';
import { TINY_MATERIALS, TINY_RESOURCES } from '@v/test-support/tiny-resources';
import { jsonOracles, readRootChunk } from '@v/test-support/wolvenkit-json';

const options = { decompress };
const tiny = (wanted) => TINY_RESOURCES.find(({ kind }) => kind === wanted);

test.each(TINY_MATERIALS)('a material $kind reads back', (material) => {
  expect(readMaterial(writeMaterial(material))).toEqual(material);
});

test.each(TINY_RESOURCES)('a $kind reads back', (resource) => {
  expect(readMaterialResource(writeMaterialResource(resource))).toEqual(resource);
});

test('a parameter may have any name', () => {
  const values = Object.fromEntries([['__proto__', { type: 'scalar', value: 1 }]]);
  const read = readMaterial(writeMaterial({ ...TINY_MATERIALS[0], values }));
  expect([Object.keys(read.values), read.values.constructor]).toEqual([['__proto__'], undefined]);
});

test('a layer takes its own key, then the default, then null, then no change', () => {
  const [layer] = tiny('mlsetup').setup.layers;
  const { template } = tiny('mltemplate');
  expect(layerOverrides(layer, template)).toMatchObject({
    colorScale: [1, 0, 0],
    roughLevelsOut: [0.5, 0.25],
  });
  const lost = { ...layer, colorScale: 'mauve', normalStrength: 'deep' };
  const defaultOverrides = { ...template.defaultOverrides, normalStrength: 'lost too' };
  expect(layerOverrides(lost, { ...template, defaultOverrides })).toMatchObject({
    colorScale: [0, 0, 1],
    normalStrength: 0.5,
    metalLevelsIn: [1, 0],
  });
  expect(resourcePaths(tiny('mltemplate'))).toEqual(['mod\\denim_d.xbm', 'mod\\denim_n.xbm']);
});

test('an empty skin profile has the class defaults, and no colours', () => {
  expect(readMaterialResource(writeCr2w(node('CSkinProfile'))).profile).toEqual({
    blurSize: 1.2,
    roughness0: 0.75,
    roughness1: 1.25,
    lobeMix: 0.8,
  });
});

test.each([
  ['too few bytes', { width: 64 }, 'corrupt'],
  ['a side over the limit', { width: 16385 }, 'limit'],
])('a texture with %s is refused', (_, change, code) => {
  const bytes = writeMaterialResource({
    kind: 'texture',
    texture: { ...tiny('texture').texture, ...change },
  });
  expect(() => readMaterialResource(bytes, { file: 'a.xbm' })).toThrow(
    expect.objectContaining({ code, file: 'a.xbm' }),
  );
});

describe.skipIf(!hasCorpus)('real materials', () => {
  const pathOf = ({ DepotPath }) => (DepotPath.$storage === 'string' ? DepotPath.$value : '');
  const plain = (json) => {
    if (json.DepotPath) return pathOf(json);
    if (json.$type === 'Color') return [json.Red, json.Green, json.Blue, json.Alpha];
    if (json.$type === 'Vector4') return [json.X, json.Y, json.Z, json.W].map(Math.fround);
    return json.$value?.replace(/^None$/, '') ?? Math.fround(json);
  };
  function expectInstance({ baseMaterial, enableMask, values }, json, name) {
    const theirs = json.values.map((value) =>
      Object.entries(value).find(([key]) => key !== '$type'),
    );
    expect([baseMaterial, enableMask], name).toEqual([
      pathOf(json.baseMaterial),
      json.enableMask === 1,
    ]);
    expect(new Map(Object.entries(values).map(([key, { value }]) => [key, value])), name).toEqual(
      new Map(theirs.map(([key, value]) => [key, plain(value)])),
    );
  }

  test("each .mi has its JSON's values", () => {
    const oracles = jsonOracles(/\.mi$/);
    expect(oracles).toHaveLength(29);
    for (const { name, path, json } of oracles)
      expectInstance(readMaterial(readFileSync(path)), readRootChunk(json), name);
  });

  test("the materials inside a mesh have their JSON's values", () => {
    let count = 0;
    for (const { name, path, json } of jsonOracles(/\.mesh$/)) {
      const mesh = openGeometry(readFileSync(path), options);
      const theirs = readRootChunk(json).localMaterialBuffer.materials ?? [];
      theirs.forEach((material, index) =>
        expectInstance(toMaterial(mesh.localMaterial(index)), material, name),
      );
      count += theirs.length;
    }
    expect(count).toBeGreaterThan(3);
  });

  test("each .mlsetup has its JSON's layers, defaults included", () => {
    const oracles = jsonOracles(/\.mlsetup$/);
    expect(oracles).toHaveLength(7);
    for (const { name, path, json } of oracles) {
      const { layers } = readMaterialResource(readFileSync(path)).setup;
      // One JSON was edited by hand and leaves out `opacity`, whose default is 1.
      const keys = Object.keys(layers[0]);
      const theirs = readRootChunk(json).layers.map((layer) =>
        Object.fromEntries(keys.map((key) => [key, plain(layer[key] ?? 1)])),
      );
      expect(layers, name).toEqual(theirs);
    }
  });

  test("each .xbm has its JSON's mips", () => {
    const oracles = jsonOracles(/\.xbm$/);
    expect(oracles).toHaveLength(3);
    for (const { name, path, json } of oracles) {
      const { width, height, mips } = readMaterialResource(readFileSync(path), options).texture;
      const { header, textureData } =
        readRootChunk(json).renderTextureResource.renderResourceBlobPC.Data;
      expect(header.sizeInfo, name).toMatchObject({ width, height });
      expect(mips, name).toHaveLength(header.textureInfo.mipCount);
      expect(Buffer.concat(mips).equals(Buffer.from(textureData.Bytes, 'base64')), name).toBe(true);
    }
  });

  test('a texture decodes to the picture that it was made from, bottom row first', () => {
    const { texture } = readMaterialResource(corpusBytes(/diffuse\/default\.xbm$/), options);
    const { width, height, data } = decodeTexture(texture);
    const png = decodePng(corpusBytes(/diffuse\/default\.png$/));
    expect([png.width, png.height, png.channels]).toEqual([width, height, 4]);
    const error = (rowOf) => {
      let sum = 0;
      for (let y = 0; y < height; y += 3) {
        for (let at = 0; at < width * 4; at++)
          sum += Math.abs(data[y * width * 4 + at] - png.data[rowOf(y) * width * 4 + at]);
      }
      return (sum * 3) / data.length;
    };
    expect(error((y) => height - 1 - y)).toBeLessThan(1);
    expect(error((y) => y)).toBeGreaterThan(30);
  });

  test('a template gives a default for each of its parameters', async () => {
    const bytes = corpusBytes(/HUDPainter\.archive$/);
    const archive = await openArchive(
      async (at, length) => bytes.subarray(at, at + length),
      options,
    );
    const files = await Promise.all(
      Array.from({ length: archive.fileCount }, (_, entry) => archive.read(entry)),
    );
    const roots = files
      .map((file) => readCr2w(file, options).root)
      .filter((root) => root.className === 'CMaterialTemplate');
    expect(roots).toHaveLength(2);
    for (const root of roots) {
      const { name, values } = toMaterial(root);
      const used = root.list('usedParameters').flat();
      expect(name).not.toBe('');
      expect(Object.keys(values)).toEqual(
        expect.arrayContaining(used.map((parameter) => parameter.string('name'))),
      );
    }
  });

  test('every resource survives being written and read again', () => {
    for (const path of corpusFiles(/tioammar.*\.(mlsetup|mlmask|mltemplate)$/)) {
      const original = readMaterialResource(readFileSync(path), options);
      const copy = readMaterialResource(writeMaterialResource(original));
      // `toEqual` takes seconds over a mask's texels.
      expect(isDeepStrictEqual(copy, original), path).toBe(true);
    }
  });
});
