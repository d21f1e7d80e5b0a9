import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { corpusBytes, corpusFile, corpusFiles, hasCorpus } from '@v/test-support/corpus';
import { depotHash, FormatError, readAppearances, readEntity } from '@v/formats';
import { ALL_CHUNKS } from '@v/formats/internal';
import { decompress } from '../src/kraken.js';
import { writeAppearances, writeEntity } from '../src/write.js';

const options = { decompress };

describe('entities and appearances', () => {
  it('gives class defaults for what a file leaves out', () => {
    const bytes = writeEntity({
      components: [{ name: 't1_shirt', drawable: { geometry: '*a\\{body}.mesh' } }],
    });
    expect(readEntity(bytes).components).toMatchObject([
      {
        isEnabled: true,
        drawable: { geometry: '*a\\{body}.mesh', meshAppearance: 'default', chunkMask: ALL_CHUNKS },
      },
    ]);
  });

  it('keeps only the hash of an inline path, and its text in the preload list', () => {
    const components = [{ name: 'hh_hair', drawable: { geometry: 'a\\hair.mesh', chunkMask: 5n } }];
    const [definition] = readAppearances(
      writeAppearances({ definitions: [{ name: 'red', components }] }),
    ).definitions;
    expect(definition.components[0].drawable.geometry).toMatch(/^#/);
    expect(depotHash(definition.components[0].drawable.geometry)).toBe(depotHash('a\\hair.mesh'));
    expect(definition.resolvedDependencies).toEqual(['a\\hair.mesh']);
  });

  it('refuses a resource of another kind, naming the file', () => {
    const read = () => readEntity(writeAppearances({ definitions: [] }), { file: 'x.ent' });
    expect(read).toThrow(FormatError);
    expect(read).toThrow(/x\.ent: it holds a appearanceAppearanceResource/);
  });
});

describe.skipIf(!hasCorpus)('entities and appearances of the corpus', () => {
  const oracle = (pattern) =>
    JSON.parse(readFileSync(corpusFile(pattern), 'utf8').trim()).Data.RootChunk;
  const name = (value) => (value.$value === 'None' ? '' : value.$value);
  const path = (reference) =>
    reference.DepotPath.$storage === 'string'
      ? depotHash(reference.DepotPath.$value)
      : BigInt(reference.DepotPath.$value);
  const tags = (list) => list?.tags.map(name) ?? [];
  const mask = (text) => (BigInt(text) === ALL_CHUNKS >> 1n ? ALL_CHUNKS : BigInt(text));
  const expectedComponents = (components = []) =>
    components.map((component) => [
      component.$type,
      name(component.name),
      BigInt(component.id),
      !/Debug/.test(component.$type) && component.meshAppearance
        ? [
            path(component.mesh ?? component.morphResource),
            name(component.meshAppearance),
            mask(component.chunkMask),
          ]
        : undefined,
    ]);
  const actualComponents = (components) =>
    components.map(({ className, name, id, drawable }) => [
      className,
      name,
      id,
      drawable && [depotHash(drawable.geometry), drawable.meshAppearance, drawable.chunkMask],
    ]);

  it.each([
    [/at-2767dc9.*jacket\.ent$/, /at-d22d06e.*jacket\.ent\.json$/],
    [/at-d22d06e.*logo\.ent$/, /Jacket\/source\/raw.*logo\.ent\.json$/],
    [/streetpunkjacket_root_entity\.ent$/, /streetpunkjacket_root_entity\.ent\.json$/],
    [/logo_root_entity\.ent$/, /logo_root_entity\.ent\.json$/],
  ])("%s agrees with WolvenKit's JSON", (binary, json) => {
    const [entity, root] = [readEntity(corpusBytes(binary), options), oracle(json)];
    expect(entity.className).toBe(root.entity.Data.$type);
    expect(entity.visualTags).toEqual(tags(root.visualTagsSchema.Data.visualTags));
    expect(
      entity.appearances.map((one) => [
        one.name,
        depotHash(one.appearanceResource),
        one.appearanceName,
      ]),
    ).toEqual(
      root.appearances.map((one) => [
        name(one.name),
        path(one.appearanceResource),
        name(one.appearanceName),
      ]),
    );
    expect(actualComponents(entity.components)).toEqual(expectedComponents(root.components));
  });

  it.each([
    [/at-2767dc9.*jacket\.app$/, /at-d22d06e.*jacket\.app\.json$/],
    [/at-d22d06e.*logo\.app$/, /Jacket\/source\/raw.*logo\.app\.json$/],
    [/heb_pwa_brows__01\.app$/, /heb_pwa_brows__01\.app\.json$/],
    [/\/patch\.app$/, /\/patch\.app\.json$/],
  ])("%s agrees with WolvenKit's JSON", (binary, json) => {
    const { definitions } = readAppearances(corpusBytes(binary), options);
    const expected = oracle(json).appearances.map(({ Data }) => Data);
    expect(definitions.map((one) => one.name)).toEqual(expected.map((one) => name(one.name)));
    definitions.forEach((definition, index) => {
      const { partsValues, partsOverrides, visualTags, components } = expected[index];
      expect(definition.partsValues.map(depotHash)).toEqual(
        partsValues.map((part) => path(part.resource)),
      );
      expect(definition.visualTags).toEqual(tags(visualTags));
      expect(definition.partsOverrides.flatMap((one) => one.componentsOverrides)).toEqual(
        partsOverrides
          .flatMap((one) => one.componentsOverrides)
          .map((one) => ({
            componentName: name(one.componentName),
            meshAppearance: name(one.meshAppearance),
            chunkMask: mask(one.chunkMask),
          })),
      );
      expect(actualComponents(definition.components)).toEqual(expectedComponents(components));
    });
  });

  it.each([
    [/\.ent$/, readEntity, writeEntity],
    [/\.app$/, readAppearances, writeAppearances],
  ])('decodes every %s, and writes it back with the same values', (pattern, read, write) => {
    const files = corpusFiles(pattern);
    expect(files.length).toBeGreaterThan(20);
    for (const file of files) {
      const decoded = read(readFileSync(file), { decompress, file });
      expect(read(write(decoded)), file).toEqual(decoded);
    }
  });
});
