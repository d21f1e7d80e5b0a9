import { ALL_CHUNKS } from '../../cr2w/class-defaults.js';
import {
  yamlField,
  yamlInteger,
  yamlText,
  type YamlList,
  type YamlNode,
  type YamlPair,
} from '../yaml/yaml-node.js';
import type { XlChunkRule, XlTagOverride } from './xl-file.js';
import { keyText, SectionAbort, type XlReader } from './xl-reader.js';

const SIGN_BIT = 31n;
const MAX_BYTE = 255n;

/** ArchiveXL shifts a signed 32-bit 1, so 31 sets every bit from there up, and 32 is 0 again. */
const chunkBits = (chunk: bigint): bigint => BigInt.asUintN(64, BigInt(1 << Number(chunk)));

function readChunkList(reader: XlReader, component: string, list: YamlList): bigint {
  let chunks = 0n;
  for (const item of list.items) {
    const chunk = yamlInteger(item);
    if (chunk === undefined || chunk < 0n || chunk > MAX_BYTE) {
      throw new SectionAbort(item.line, `the chunks of "${component}" must be numbers`);
    }
    if (chunk >= SIGN_BIT) {
      const read = chunk % 32n === SIGN_BIT ? 'every chunk from 31 up' : `chunk ${chunk % 32n}`;
      const message = `ArchiveXL reads chunk ${chunk} of "${component}" as ${read}; past chunk 30, give a mask.`;
      reader.report({
        problem: 'chunk-wraps',
        lost: 'field',
        key: component,
        line: item.line,
        message,
      });
    }
    chunks |= chunkBits(chunk);
  }
  return chunks;
}

function readChunkRule(reader: XlReader, { key, line, value }: YamlPair): XlChunkRule | undefined {
  const operator = yamlField(value, 'show') && !yamlField(value, 'hide') ? 'show' : 'hide';
  const rule = (chunks: bigint): XlChunkRule => ({ component: key, operator, chunks, line });
  const operand = value.kind === 'map' ? yamlField(value, operator) : value;
  if (operand?.kind === 'list') {
    const hidesAll = operator === 'hide' && operand.items.length === 0;
    return rule(hidesAll ? ALL_CHUNKS : readChunkList(reader, key, operand));
  }
  // A bare number is a mask of the chunks to keep. Under "hide" only 0 is one, since 1.27.3.
  const text = yamlText(operand) ?? '';
  const isMask = operand === value ? /^\d{1,20}$/.test(text) : operator === 'hide' && text === '0';
  if (isMask && BigInt(text) <= ALL_CHUNKS) return rule(ALL_CHUNKS ^ BigInt(text));
  reader.wrongShape(line, key, 'a list of chunks, such as {hide: [0, 2]}, or a bare mask');
  return undefined;
}

function readTag(reader: XlReader, pair: YamlPair): XlTagOverride | undefined {
  const { key, line, value } = pair;
  const rules = reader.firstOfEach(reader.pairs(value, key), (rule) => readChunkRule(reader, rule));
  if (rules.size > 0) return { tag: keyText(pair), rules: [...rules.values()] };
  if (value.kind === 'null' || (value.kind === 'map' && value.pairs.length === 0)) {
    const message = `ArchiveXL skips the empty tag "${key}", so an earlier or built-in tag of that name stays in force.`;
    reader.report({ problem: 'empty-tag', lost: 'nothing', key, line, message });
  }
  return undefined;
}

/** Reads `overrides.tags`. */
export function readTags(reader: XlReader, node: YamlNode | undefined): XlTagOverride[] {
  return [
    ...reader.firstOfEach(reader.pairs(node, 'tags'), (tag) => readTag(reader, tag)).values(),
  ];
}
