import type { XlText } from './xl-file.js';
import type { LineProblem, YamlNode, YamlPair } from './yaml-node.js';

/** Takes values of the shape that ArchiveXL expects, and lists those of any other as problems. */
export class XlReader {
  readonly problems: LineProblem[] = [];

  problem(line: number, message: string): void {
    this.problems.push({ line, message });
  }

  /** A map's pairs. An absent or empty value has none. */
  pairs(node: YamlNode | undefined, what: string): readonly YamlPair[] {
    if (node?.kind === 'map') return node.pairs;
    if (node && node.kind !== 'null') this.problem(node.line, `${what} must be a map of keys`);
    return [];
  }

  /** A map's values by key. ArchiveXL sees only the first of a repeated key. */
  fields(node: YamlNode | undefined, what: string): ReadonlyMap<string, YamlNode> {
    const fields = new Map<string, YamlNode>();
    for (const { key, line, value } of this.pairs(node, what)) {
      if (fields.has(key)) this.problem(line, `"${key}" is repeated, and only the first counts`);
      else fields.set(key, value);
    }
    return fields;
  }

  /** One text, or a list of them. */
  texts(node: YamlNode | undefined, what: string): XlText[] {
    const texts: XlText[] = [];
    for (const item of node?.kind === 'list' ? node.items : node ? [node] : []) {
      if (item.kind === 'scalar') texts.push({ text: item.text, line: item.line });
      else if (item.kind !== 'null') this.problem(item.line, `${what} takes text or a list of it`);
    }
    return texts;
  }

  /** A map from text to text, in which the last of a repeated key wins. */
  table(node: YamlNode | undefined, what: string): Map<string, string> {
    const table = new Map<string, string>();
    for (const { key, line, value } of this.pairs(node, what)) {
      if (value.kind === 'scalar') table.set(key, value.text);
      else this.problem(line, `"${key}" in ${what} takes text`);
    }
    return table;
  }
}

export const keyText = ({ key, line }: YamlPair): XlText => ({ text: key, line });
