import {
  COLLECTION_STYLE,
  EVENT_ID,
  getScalarValue,
  SCALAR_STYLE,
  type Event,
  type MappingEvent,
  type ScalarEvent,
  type SequenceEvent,
} from 'js-yaml';
import { MAX_DEPTH } from '../control-text.js';
import { ControlFileError, type FileProblemKind } from '../problem.js';
import { IN_BRACKETS, refusePlainScalar } from './refusals.js';
import type { YamlNode, YamlPair } from './yaml-node.js';

/** The offset that js-yaml gives for a part that is not there. */
const ABSENT = -1;
/** Aliases may make a file this many times longer, on top of a fixed allowance. */
const MAX_ALIAS_GROWTH = 16;
const ALIAS_ALLOWANCE = 4 * 2 ** 20;
/** What a node counts as, in characters, beside its text. */
export const NODE_WEIGHT = 8;
const NULL_TEXT = /^(?:|~|null|Null|NULL)$/;

/** Builds the first document's tree. An alias shares its anchor's node. */
export class TreeBuilder {
  readonly #anchors = new Map<string, { node: YamlNode; weight: number; height: number }>();
  /** The event after the one that opens the document. */
  #next = 1;
  #line = 1;
  #lineEnd: number;
  /** The size and depth that the tree would have with its aliases written out. */
  #weight = 0;
  #deepest = 0;
  /** The column of the innermost block collection, or `IN_BRACKETS`. */
  #column = -1;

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
      this.#fail('syntax', `*${anchor} names no earlier anchor; quote text that starts with *`);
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
      if (event.style !== SCALAR_STYLE.PLAIN)
        return { kind: 'scalar', line, tag, text, quoted: true };
      const refusal = refusePlainScalar(this.text, event, this.#column);
      if (refusal) {
        this.#lineAt(refusal.offset);
        this.#fail(refusal.problem, refusal.reason);
      }
      const isNull = text.length <= 4 && !tag && NULL_TEXT.test(text);
      return isNull ? { kind: 'null', line, tag } : { kind: 'scalar', line, tag, text };
    }
    const outer = this.#column;
    const inBrackets = outer === IN_BRACKETS || event.style === COLLECTION_STYLE.FLOW;
    this.#column = inBrackets ? IN_BRACKETS : event.start - this.#startOfLine(event.start);
    const node: YamlNode =
      event.type === EVENT_ID.SEQUENCE
        ? { kind: 'list', line, tag, items: this.#items(depth) }
        : { kind: 'map', line, tag, pairs: this.#pairs(depth) };
    this.#column = outer;
    return node;
  }

  #items(depth: number): YamlNode[] {
    const items: YamlNode[] = [];
    while (!this.#closes()) items.push(this.node(depth + 1));
    return items;
  }

  #pairs(depth: number): YamlPair[] {
    const pairs: YamlPair[] = [];
    while (!this.#closes()) {
      const key = this.node(depth + 1);
      const keyLine = this.#line;
      const value = this.node(depth + 1);
      pairs.push({ key: key.kind === 'scalar' ? key.text : '', line: keyLine, value });
    }
    return pairs;
  }

  #startOfLine(offset: number): number {
    return this.text.lastIndexOf('\n', offset - 1) + 1;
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

  #fail(problem: FileProblemKind, reason: string): never {
    throw new ControlFileError(problem, reason, { file: this.file, line: this.#line });
  }
}
