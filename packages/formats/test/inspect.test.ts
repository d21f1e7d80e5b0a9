import { readFileSync } from 'node:fs';
import { inspectFile } from '@v/formats/inspect';
import { decompress } from '@v/formats/kraken';
import { node, writeArchive, writeCr2w, writeFactory } from '@v/formats/write';
import { expect, test } from 'vitest';
import { corpusFiles, hasCorpus } from '@v/test-support/corpus';

const KINDS = {
  mesh: 'mesh',
  morphtarget: 'morphtarget',
  ent: 'entity',
  app: 'appearance',
  mi: 'material-instance',
  xbm: 'texture',
  mlsetup: 'mlsetup',
  mlmask: 'mlmask',
  mltemplate: 'mltemplate',
  csv: 'factory',
  rig: 'rig',
  anims: 'anims',
  animgraph: 'animgraph',
  inkcharcustomization: 'creator',
  inkatlas: 'inkatlas',
  glb: 'glb',
  xl: 'xl',
  yaml: 'tweaks',
  dat: 'save',
  kark: 'kark',
  archive: 'archive',
};

test.skipIf(!hasCorpus).each(Object.entries(KINDS))(
  'every real .%s decodes in full as %s',
  async (extension, kind) => {
    const files = corpusFiles(new RegExp(`\\.${extension}$`));
    expect(files.length).toBeGreaterThan(0);
    for (const file of files) {
      const summary = await inspectFile(readFileSync(file), { file, decompress });
      expect([summary.kind, summary.problems ?? []], file).toEqual([kind, []]);
    }
  },
);

test('a broken entry of an archive is named, and costs only itself', async () => {
  const factory = writeFactory([{ name: 'coat', path: 'coat.ent' }]);
  const archive = writeArchive([
    ['good.csv', factory],
    ['bad.csv', factory.with(4, 1)],
  ]);
  expect(await inspectFile(archive)).toMatchObject({
    kinds: { factory: 1 },
    problems: [expect.stringMatching(/^bad\.csv: .*version/)],
  });
});

test('embedded files are listed and decoded', async () => {
  const holding = (className) =>
    writeCr2w(node('CMesh'), { embedded: [{ path: 'inner', root: node(className) }] });
  expect(await inspectFile(holding('Multilayer_Setup'))).toMatchObject({ embedded: ['inner'] });
  await expect(inspectFile(holding('CBitmapTexture'))).rejects.toThrow(/no image/);
});
