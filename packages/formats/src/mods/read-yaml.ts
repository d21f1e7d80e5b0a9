import {
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
  type Event,
  type MappingEvent,
  type ScalarEvent,
  type SequenceEvent,
} from 'js-yaml';
import { decodeText } from '../bytes/text.js';
import { FormatError, type FormatErrorCode } from '../errors.js';
import type { ReadOptions } from '../read-options.js';
import { loosenYaml } from './loosen-yaml.js';
import { ABSENT, scanPlainYaml } from './scan-plain-yaml.js';
import type { LineProblem, YamlNode, YamlPair } from './yaml-node.js';

/** The largest known, one of ArchiveXL's own, takes under 1 MiB. */
export const MAX_YAML_BYTES = 16 * 2 ** 20;
const MAX_DEPTH = 100;
/** Lines and list elements, which bound the nodes before any is built. */
const MAX_ELEMENTS = 1_000_000;
/** Slips are made by hand. A larger file comes from a tool, and must be strict YAML. */
const MAX_LOOSENED_CHARACTERS = 2 ** 19;
/** Aliases may make a file this many times longer, on top of a fixed allowance. */
const MAX_ALIAS_GROWTH = 16;
const ALIAS_ALLOWANCE = 4 * 2 ** 20;
/** What a node counts as, in characters, beside its text. */
export const NODE_WEIGHT = 8;
const NULL_TEXT = /^(?:|~|null|Null|NULL)$/;
const NO_COLON = "expected ':' after a mapping key";
/** The usual cause, where the parser's own words would not lead to it. */
const HINTS = new Map([
  ['unknown escape sequence', '; take the double quotes off a path with backslashes'],
  ['expected hexadecimal character', '; take the double quotes off a path with backslashes'],
  ['bad indentation of a mapping entry', ', or a value that needs quotes'],
  ['end of the stream or a document separator is expected', '; check the indentation'],
]);

export interface YamlOptions extends ReadOptions {
  /** Hears of what the frameworks accept but the author cannot have meant. */
  readonly onProblem?: (problem: LineProblem) => void;
}

/** Builds the first document's tree. An alias shares its anchor's node. */
class TreeBuilder {
  readonly #anchors = new Map<string, { node: YamlNode; weight: number; height: number }>();
  /** The event after the one that opens the document. */
  #next = 1;
  #line = 1;
  #lineEnd: number;
  /** The size and depth that the tree would have with its aliases written out. */
  #weight = 0;
  #deepest = 0;

  constructor(
    readonly text: string,
    readonly events: readonly Event[],
    readonly file?: string,
  ) {
    this.#lineEnd = text.indexOf('\n');
  }

  node(depth: number): YamlNode {
    const event = this.events[this.#next++];
    if (event.type === EVENT_ID.DOCUMENT || event.type === EVENT_ID.POP) {
      return { kind: 'null', line: this.#line, tag: '' };
    }
    if (event.anchorStart === ABSENT && event.type !== EVENT_ID.ALIAS) {
      return this.#content(event, depth);
    }
    const anchor = this.text.slice(event.anchorStart, event.anchorEnd);
    this.#lineAt(event.anchorStart);
    if (event.type === EVENT_ID.ALIAS) return this.#alias(anchor, depth);
    const [weight, deepest] = [this.#weight, this.#deepest];
    this.#deepest = depth;
    const node = this.#content(event, depth);
    this.#anchors.set(anchor, {
      node,
      weight: this.#weight - weight,
      height: this.#deepest - depth,
    });
    this.#deepest = Math.max(deepest, this.#deepest);
    return node;
  }

  #alias(anchor: string, depth: number): YamlNode {
    const target = this.#anchors.get(anchor);
    if (!target) {
      this.#fail('corrupt', `*${anchor} names no earlier anchor; quote text that starts with *`);
    }
    this.#weight += target.weight;
    this.#deepest = Math.max(this.#deepest, depth + target.height);
    const limit = ALIAS_ALLOWANCE + MAX_ALIAS_GROWTH * this.text.length;
    if (this.#weight > limit) this.#fail('limit', `aliases expand past ${limit} characters`);
    if (this.#deepest > MAX_DEPTH) this.#fail('limit', `aliases nest over ${MAX_DEPTH} deep`);
    return target.node;
  }

  #content(event: ScalarEvent | SequenceEvent | MappingEvent, depth: number): YamlNode {
    const tag = event.tagStart === ABSENT ? '' : this.text.slice(event.tagStart, event.tagEnd);
    const start = event.type === EVENT_ID.SCALAR ? event.valueStart : event.start;
    const line = this.#lineAt(tag ? event.tagStart : start);
    this.#weight += NODE_WEIGHT;
    if (depth > this.#deepest) this.#deepest = depth;
    if (event.type === EVENT_ID.SCALAR) {
      const text = getScalarValue(this.text, event);
      this.#weight += text.length;
      const isNull =
        text.length <= 4 && !tag && event.style === SCALAR_STYLE.PLAIN && NULL_TEXT.test(text);
      return isNull ? { kind: 'null', line, tag } : { kind: 'scalar', line, tag, text };
    }
    if (event.type === EVENT_ID.SEQUENCE) {
      const items: YamlNode[] = [];
      while (!this.#closes()) items.push(this.node(depth + 1));
      return { kind: 'list', line, tag, items };
    }
    const pairs: YamlPair[] = [];
    while (!this.#closes()) {
      const key = this.node(depth + 1);
      const keyLine = this.#line;
      const value = this.node(depth + 1);
      pairs.push({ key: key.kind === 'scalar' ? key.text : '', line: keyLine, value });
    }
    return { kind: 'map', line, tag, pairs };
  }

  #closes(): boolean {
    if (this.events[this.#next].type !== EVENT_ID.POP) return false;
    this.#next++;
    return true;
  }

  /** Events come in file order, so the count of lines only moves forward. */
  #lineAt(offset: number): number {
    while (this.#lineEnd !== ABSENT && this.#lineEnd < offset) {
      this.#line++;
      this.#lineEnd = this.text.indexOf('\n', this.#lineEnd + 1);
    }
    return this.#line;
  }

  #fail(code: FormatErrorCode, reason: string): never {
    throw new FormatError(code, reason, { file: this.file, line: this.#line });
  }
}

function parse(text: string, file?: string): Event[] | FormatError {
  try {
    return scanPlainYaml(text) ?? parseEvents(text, { maxDepth: MAX_DEPTH });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const code = error.reason.startsWith('nesting exceeded') ? 'limit' : 'corrupt';
    const line = (error.mark?.line ?? 0) + 1;
    if (error.reason.endsWith('may not be an implicit key')) {
      // The parser has run on into the next line by the time it misses the colon.
      const above = text.split('\n', line - 1).findLastIndex((one) => /^\s*[^\s#]/.test(one));
      return new FormatError(code, `invalid YAML: ${NO_COLON}`, { file, line: above + 1 });
    }
    return new FormatError(code, `invalid YAML: ${error.reason}${HINTS.get(error.reason) ?? ''}`, {
      file,
      line,
    });
  }
}

function hasTooManyElements(text: string): boolean {
  if (text.length <= MAX_ELEMENTS) return false;
  const separator = /\n *(?:- )?|[,[{]|[-?] /g;
  let count = 0;
  while (count <= MAX_ELEMENTS && separator.test(text)) count++;
  return count > MAX_ELEMENTS;
}

/** Text copied from a web page may have no-break spaces, which YAML takes for letters. */
function findPastedSpace(text: string): LineProblem | undefined {
  const at = text.includes('\u00a0') ? text.search(/^ *(?:-|[^\s#:]+:)?\u00a0/m) : ABSENT;
  if (at === ABSENT) return undefined;
  const message = 'a no-break space (U+00A0) stands where YAML needs a plain space';
  return { line: text.slice(0, at).split('\n').length, message };
}

/**
 * Reads YAML or JSON as ArchiveXL and TweakXL do: the first document only, with repeated keys, tags
 * and the text of scalars kept. An empty file gives a null node.
 */
export function readYaml(input: Uint8Array | string, options: YamlOptions = {}): YamlNode {
  const { file } = options;
  if (input.length > MAX_YAML_BYTES) {
    throw new FormatError('limit', `over the limit of ${MAX_YAML_BYTES} bytes of YAML`, { file });
  }
  let text = (typeof input === 'string' ? input : decodeText(input)).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) {
    throw new FormatError('unsupported', 'not UTF-8 text; save it as UTF-8', { file, line: 1 });
  }
  if (hasTooManyElements(text)) {
    throw new FormatError('limit', `over the limit of ${MAX_ELEMENTS} lines and elements`, {
      file,
    });
  }
  let events = parse(text, file);
  if (
    events instanceof FormatError &&
    events.code !== 'limit' &&
    text.length <= MAX_LOOSENED_CHARACTERS
  ) {
    text = loosenYaml(text, options.onProblem);
    events = parse(text, file);
  }
  if (events instanceof FormatError && events.reason.endsWith(NO_COLON)) {
    // On the last line, and only there, yaml-cpp takes stray text for a key with no value.
    const line = text.trimEnd().split('\n').length;
    const retried = parse((text = `${text.trimEnd()}:`), file);
    if (!(retried instanceof FormatError)) {
      options.onProblem?.({ line, message: 'this line is skipped: it has no ": " after a key' });
      events = retried;
    }
  }
  const pasted = findPastedSpace(text);
  if (events instanceof FormatError) {
    const isCause = pasted && pasted.line <= (events.line ?? 0);
    throw isCause
      ? new FormatError('corrupt', pasted.message, { file, line: pasted.line })
      : events;
  }
  if (pasted) options.onProblem?.(pasted);
  if (events.length === 0) return { kind: 'null', line: 1, tag: '' };
  return new TreeBuilder(text, events, file).node(0);
}
