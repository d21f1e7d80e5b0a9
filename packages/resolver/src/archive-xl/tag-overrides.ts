import { type MaskRule, type Rules, toChunkMask } from '@v/body-plan';
import type { XlChunkRule } from '@v/formats';
import { ALL_CHUNKS } from '@v/formats/internal';
import type { MountedXl } from '../sources/install.js';

const CHUNK_COUNT = 64;

function toMaskRule({ operator, chunks }: XlChunkRule): MaskRule {
  if (operator === 'hide' && chunks === ALL_CHUNKS) return { hide: [] };
  // An empty `hide` list would mean every chunk.
  if (chunks === 0n) return { keep: toChunkMask(ALL_CHUNKS) };
  const listed = [...Array(CHUNK_COUNT).keys()].filter((chunk) => (chunks >> BigInt(chunk)) & 1n);
  return { [operator]: listed };
}

/** The rules with each `overrides.tags` entry in place of any earlier tag of its name. */
export function withTagOverrides(rules: Rules, xlFiles: readonly MountedXl[]): Rules {
  const overrides = xlFiles.flatMap(({ xl }) =>
    xl.tagOverrides.map(({ tag, rules: chunkRules }) => [
      tag.text,
      Object.fromEntries(chunkRules.map((rule) => [rule.component, toMaskRule(rule)])),
    ]),
  );
  return { ...rules, tagMasks: { ...rules.tagMasks, ...Object.fromEntries(overrides) } };
}
