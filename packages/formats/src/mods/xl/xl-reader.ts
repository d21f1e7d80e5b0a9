import type { LineProblem } from '../problem.js';
import type { YamlNode, YamlPair } from '../yaml/yaml-node.js';
import type { XlText } from './xl-file.js';

/** A value on which ArchiveXL throws, and so stops reading the file. */
export class SectionAbort extends Error {
  constructor(
    readonly line: number,
    readonly reason: string,
  ) {
    super(reason);
  }
}

/** Takes values of the shape that ArchiveXL expects, and lists those of any other as problems. */
export class XlReader {
  readonly problems: LineProblem[] = [];

  report(problem: LineProblem): void {
    this.problems.push(problem);
  }

  /** Reports a value that ArchiveXL skips. `expected` completes "it takes …". */
  wrongShape(line: number, key: string, expected: string): void {
    const message = `ArchiveXL skips this value of "${key}": it takes ${expected}.`;
    this.report({ problem: 'wrong-shape', lost: 'entry', key, line, message });
  }

  /** A map's pairs. An absent or empty value has none. */
  pairs(node: YamlNode | undefined, key: string): readonly YamlPair[] {
    if (node?.kind === 'map') return node.pairs;
    if (node && node.kind !== 'null') this.wrongShape(node.line, key, 'a map of keys');
    return [];
  }

  /** What is read from each pair. Of a repeated key, the first that gives anything counts. */
  firstOfEach<Value>(
    pairs: readonly YamlPair[],
    read: (pair: YamlPair) => Value | undefined,
  ): Map<string, Value> {
    const values = new Map<string, Value>();
    for (const pair of pairs) {
      const { key, line } = pair;
      const value = read(pair);
      if (value === undefined) continue;
      if (values.has(key)) {
        const message = `"${key}" is repeated, and only the first counts.`;
        this.report({ problem: 'repeated-key', lost: 'nothing', key, line, message });
      } else values.set(key, value);
    }
    return values;
  }

  /** A map's values by key. */
  fields(node: YamlNode | undefined, key: string): ReadonlyMap<string, YamlNode> {
    return this.firstOfEach(this.pairs(node, key), (pair) => pair.value);
  }

  /** The same where ArchiveXL looks keys up unchecked, which throws on text. */
  uncheckedFields(node: YamlNode | undefined, key: string): ReadonlyMap<string, YamlNode> {
    if (node?.kind === 'scalar') throw new SectionAbort(node.line, `"${key}" takes a map of keys`);
    return this.fields(node, key);
  }

  /** One text, or a list of them. */
  texts(node: YamlNode | undefined, key: string): XlText[] {
    const texts: XlText[] = [];
    for (const item of node?.kind === 'list' ? node.items : node ? [node] : []) {
      if (item.kind === 'scalar') texts.push({ text: item.text, line: item.line });
      else if (item.kind !== 'null') this.wrongShape(item.line, key, 'text or a list of it');
    }
    return texts;
  }

  /** A map from text to text, in which the last of a repeated key wins. */
  table(node: YamlNode | undefined, name: string): Map<string, string> {
    const table = new Map<string, string>();
    for (const { key, line, value } of this.pairs(node, name)) {
      if (value.kind === 'scalar') table.set(key, value.text);
      else this.wrongShape(line, key, 'text');
    }
    return table;
  }
}

export const keyText = ({ key, line }: YamlPair): XlText => ({ text: key, line });
