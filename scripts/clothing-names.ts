// Writes the names of the game's clothing records, and nothing else of them, into @v/formats.
//   node --conditions=@v/source --import tsx scripts/clothing-names.ts GAME/tools/redmod/tweaks
import { writeFileSync } from 'node:fs';
import { mountSources } from '@v/test-support/real-game';

const OUTPUT = new URL('../packages/formats/src/tweakdb/clothing-names.ts', import.meta.url);

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Give the folder of the game's .tweak sources.");
const { tweaks } = await mountSources(folder);
const names = tweaks.recordsOfType('Clothing').map(({ name }) => name);
if (names.length === 0) throw new Error(`${folder} declares no clothing.`);
writeFileSync(
  OUTPUT,
  `// Made by scripts/clothing-names.ts. Do not edit.
export const CLOTHING_NAMES: string = \`
${names.sort().join('\n')}
\`;
`,
);
console.log(`${names.length} names`);
