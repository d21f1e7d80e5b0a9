import type { ReadOptions } from '../../read-options.js';
import { ControlFileError, type LineProblem } from '../problem.js';
import { readYaml } from '../yaml/read-yaml.js';
import { yamlField, type YamlNode } from '../yaml/yaml-node.js';
import { blankStrayPlaceholders } from './stray-placeholders.js';
import { expandedSize, fillNode, fillText, instancesOf, type Instance } from './tweak-templates.js';

/** Large colour packs declare a few thousand records in a file. */
const MAX_ENTRIES = 100_000;
const MAX_EXPANDED_CHARACTERS = 128 * 2 ** 20;

/** One top-level entry of a tweak file, or one instance of it: a record, or a single flat. */
export class TweakEntry {
  readonly name: string;
  readonly #instance?: Instance;
  #value?: YamlNode;

  constructor(
    name: string,
    /** The line of its name. */
    readonly line: number,
    /** Its value as written, before `$instances`. */
    readonly template: YamlNode,
    instance?: Instance,
  ) {
    this.name = fillText(name, instance);
    this.#instance = instance;
  }

  /** It is one of a template's `$instances`. */
  get isInstance(): boolean {
    return this.#instance !== undefined;
  }

  /** Its value after `$instances`, which are expanded on first use. */
  get value(): YamlNode {
    return (this.#value ??= this.fill(this.template));
  }

  /** One key's value, such as `$base`, without expanding the rest. */
  attribute(key: string): YamlNode | undefined {
    const node = yamlField(this.template, key);
    return node && this.fill(node);
  }

  /** A part of its template, after `$instances`. */
  fill(node: YamlNode): YamlNode {
    return fillNode(node, this.#instance);
  }
}

/** A TweakXL file. */
export interface TweakFile {
  /** The whole file as written, which holds attributes such as `$dlc`. */
  readonly yaml: YamlNode;
  readonly entries: readonly TweakEntry[];
  readonly problems: readonly LineProblem[];
}

/** Reads a TweakXL `.yaml`. Broken YAML throws; an entry of the wrong shape is one of `problems`. */
export function readTweakFile(input: Uint8Array | string, options: ReadOptions = {}): TweakFile {
  const problems: LineProblem[] = [];
  const yaml = readYaml(input, { ...options, onProblem: (problem) => problems.push(problem) });
  if (yaml.kind === 'scalar' || yaml.kind === 'list') {
    const message = 'The whole file is skipped: a tweak file must be a map of records.';
    problems.push({ problem: 'wrong-shape', lost: 'file', line: yaml.line, message });
  }
  const entries: TweakEntry[] = [];
  let size = 0;
  for (const { key, line, value } of blankStrayPlaceholders(yaml, problems)) {
    const instances = instancesOf(value);
    if (!instances && (key === '' || key[0] === '$')) continue;
    size += expandedSize(value, key);
    if (entries.length + (instances?.length ?? 1) > MAX_ENTRIES || size > MAX_EXPANDED_CHARACTERS) {
      const limits = `${MAX_ENTRIES} entries or ${MAX_EXPANDED_CHARACTERS} characters`;
      throw new ControlFileError('limit', `$instances expand past ${limits}`, { ...options, line });
    }
    if (!instances && yamlField(value, '$instances')) {
      const message = `The $instances of ${key} must be a list.`;
      problems.push({ problem: 'wrong-shape', lost: 'entry', record: key, line, message });
    }
    if (!instances) entries.push(new TweakEntry(key, line, value));
    for (const values of instances ?? []) {
      if (values.kind !== 'map') {
        const message = 'An instance must be a map: { key: value }.';
        problems.push({
          problem: 'wrong-shape',
          lost: 'entry',
          record: key,
          line: values.line,
          message,
        });
      }
      entries.push(new TweakEntry(key, line, value, { values }));
    }
  }
  return { yaml, entries, problems };
}
