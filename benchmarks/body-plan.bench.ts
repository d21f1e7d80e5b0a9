import { gzipSync } from 'node:zlib';
import { planV, RULES } from '@v/body-plan';
import { build } from 'esbuild';
import { creator, item } from '@v/test-support/plans';
import { leastMs, report } from './measure.js';

const PREFIXES = ['t2', 't2', 't1', 'l1', 's1', 'h1', 'h2', 't1', 'l1'];
const MASK_TAGS = [['hide_Chest'], [], ['hide_Thighs', 'hide_Calves'], []];

function input(count) {
  const items = Array.from({ length: count }, (_, i) =>
    item(`Items.Thing${i}`, RULES.areas[i % 9].name, `${PREFIXES[i % 9]}_thing${i}`, {
      size: i % 3 ? 'Normal' : 'Large',
      tags: i === 1 ? ['hide_T1part', 'hide_H1'] : ['Clothing'],
      definitionTags: MASK_TAGS[i % 4],
      equipmentType: `Type.Sub${i % 2}`,
    }),
  );
  const morphRules = ['Feet', 'OuterChest', 'InnerChest'].map((slot, i) => ({
    equipmentType: 'Type',
    slot,
    targetSlot: 'Legs',
    morph: 'Tuck',
    value: i / 2,
  }));
  return { gender: 'female', creator: creator(), items, morphRules };
}

for (const [count, bar] of [[12, 0.1], [54]]) {
  const given = input(count);
  const ms = await leastMs(() => {
    for (let run = 0; run < 100; run++) planV(given);
  }, 60);
  report({ name: `planV, ${count} worn items`, ours: ms / 100, bar });
}

for (const [names, bar] of [
  ['*', 12],
  ['{ garmentScore }', 1],
]) {
  const { outputFiles } = await build({
    stdin: { contents: `export ${names} from '@v/body-plan';`, resolveDir: process.cwd() },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  const ours = gzipSync(outputFiles[0].contents).length / 1000;
  report({ name: `@v/body-plan ${names}, minified and gzipped`, ours, unit: 'KB', bar });
}
