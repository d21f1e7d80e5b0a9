import {
  CHOMPING_MODE,
  COLLECTION_STYLE,
  EVENT_ID,
  SCALAR_STYLE,
  type Event,
  type ScalarEvent,
} from 'js-yaml';

/** In an event, an offset that stands for nothing. */
export const ABSENT = -1;
const MAX_DEPTH = 32;
/** YAML's own limit on a key. */
const MAX_KEY_LENGTH = 1024;

/** Tabs, control characters and whatever else YAML has special rules for. */
const UNUSUAL = /[^\n -~\u00a1-\u2027\u202a-\ud7ff]/;
const PLAIN_START = /[^-.?:,[\]{}#&*!|>'"%@` \n]|-\d/y;
const BLOCK_STOP = /\n|:(?=[ \n]|$)| #|$/g;
const FLOW_STOP = /[\n:#,[\]{}]|$/g;
const QUOTED = /"[^"\\\n]*"|'[^'\n]*'/y;
/** A tag, an anchor or an alias. */
const MARK = /[!&*][\w-]+(?=[ \n]|$)/y;

type Marks = Pick<ScalarEvent, 'anchorStart' | 'anchorEnd' | 'tagStart' | 'tagEnd'>;
const NO_MARKS: Marks = {
  anchorStart: ABSENT,
  anchorEnd: ABSENT,
  tagStart: ABSENT,
  tagEnd: ABSENT,
};
const POP: Event = { type: EVENT_ID.POP };

function scalarEvent(
  valueStart: number,
  valueEnd: number,
  style: ScalarEvent['style'],
  { anchorStart, anchorEnd, tagStart, tagEnd }: Marks,
): ScalarEvent {
  const type = EVENT_ID.SCALAR;
  const chomping = CHOMPING_MODE.CLIP;
  // prettier-ignore
  return {
    type, valueStart, valueEnd, anchorStart, anchorEnd, tagStart, tagEnd, style, chomping,
    indent: ABSENT, fast: true,
  };
}

/** Each step gives false where the text is not plain. */
class Scanner {
  readonly events: Event[] = [
    { type: EVENT_ID.DOCUMENT, explicitStart: false, explicitEnd: false, directives: [] },
  ];
  #at = 0;
  #lineStart = 0;
  /** Nothing but indentation lies before the cursor on its line. */
  #opensLine = true;

  constructor(readonly text: string) {}

  document(): boolean {
    this.#skipGap();
    return this.#column() === 0 && this.#block(NO_MARKS, 0) && this.#column() === ABSENT;
  }

  #column(): number {
    return this.#at < this.text.length ? this.#at - this.#lineStart : ABSENT;
  }

  #isIndicator(character: string): boolean {
    const next = this.text[this.#at + 1] ?? ' ';
    return this.text[this.#at] === character && (next === ' ' || next === '\n');
  }

  #matches(pattern: RegExp): boolean {
    pattern.lastIndex = this.#at;
    return pattern.test(this.text);
  }

  #skipSpaces(): void {
    while (this.text[this.#at] === ' ') this.#at++;
  }

  /** Passes spaces, comments and line ends. */
  #skipGap(): void {
    const { text } = this;
    this.#opensLine = false;
    for (; ; this.#lineStart = ++this.#at, this.#opensLine = true) {
      this.#skipSpaces();
      if (text[this.#at] === '#' && (this.#at === this.#lineStart || text[this.#at - 1] === ' ')) {
        const end = text.indexOf('\n', this.#at);
        this.#at = end === ABSENT ? text.length : end;
      }
      if (text[this.#at] !== '\n') break;
    }
    if (this.#at >= text.length) this.#opensLine = true;
  }

  #open(isList: boolean, style: 1 | 2, { anchorStart, anchorEnd, tagStart, tagEnd }: Marks): void {
    const type = isList ? EVENT_ID.SEQUENCE : EVENT_ID.MAPPING;
    this.events.push({ type, start: this.#at, anchorStart, anchorEnd, tagStart, tagEnd, style });
  }

  #marks(): Marks {
    const start = this.#at;
    const sign = this.text[start];
    if ((sign !== '!' && sign !== '&') || !this.#matches(MARK)) return NO_MARKS;
    const end = (this.#at = MARK.lastIndex);
    return sign === '!'
      ? { anchorStart: ABSENT, anchorEnd: ABSENT, tagStart: start, tagEnd: end }
      : { anchorStart: start + 1, anchorEnd: end, tagStart: ABSENT, tagEnd: ABSENT };
  }

  #scalar(stop: RegExp, marks: Marks): boolean {
    const { text } = this;
    const start = this.#at;
    if (this.#matches(PLAIN_START)) {
      stop.lastIndex = start;
      this.#at = stop.exec(text)!.index;
      while (text[this.#at - 1] === ' ') this.#at--;
      this.events.push(scalarEvent(start, this.#at, SCALAR_STYLE.PLAIN, marks));
    } else if (this.#matches(QUOTED)) {
      this.#at = QUOTED.lastIndex;
      const style = text[start] === '"' ? SCALAR_STYLE.DOUBLE_QUOTED : SCALAR_STYLE.SINGLE_QUOTED;
      this.events.push(scalarEvent(start + 1, this.#at - 1, style, marks));
    }
    return this.#at > start;
  }

  #key(stop: RegExp): boolean {
    const start = this.#at;
    if (!this.#scalar(stop, NO_MARKS) || !this.#isIndicator(':')) return false;
    return ++this.#at - start < MAX_KEY_LENGTH;
  }

  /** A list or a map that runs over lines, from its first entry. */
  #block(marks: Marks, depth: number): boolean {
    const column = this.#column();
    const isList = this.#isIndicator('-');
    this.#open(isList, COLLECTION_STYLE.BLOCK, marks);
    while (this.#column() === column && this.#isIndicator('-') === isList) {
      if (isList) this.#at++;
      else if (!this.#key(BLOCK_STOP)) return false;
      if (depth >= MAX_DEPTH || !this.#entry(column, isList, depth + 1)) return false;
    }
    this.events.push(POP);
    return this.#column() <= column;
  }

  /** What follows a dash or a key in this column. */
  #entry(column: number, inList: boolean, depth: number): boolean {
    this.#skipGap();
    const marks = this.#opensLine ? NO_MARKS : this.#marks();
    if (marks !== NO_MARKS) this.#skipGap();
    if (this.#opensLine) {
      // A list may stand level with its key.
      const least = !inList && this.#isIndicator('-') ? column : column + 1;
      if (this.#column() >= least) return this.#block(marks, depth);
      this.events.push(scalarEvent(ABSENT, ABSENT, SCALAR_STYLE.PLAIN, marks));
      return true;
    }
    const start = this.#at;
    const count = this.events.length;
    if (!this.#value(BLOCK_STOP, marks, depth)) return false;
    if (inList && marks === NO_MARKS && this.#isIndicator(':')) {
      // That was the first key of a map.
      this.#at = start;
      this.events.length = count;
      return this.#block(marks, depth);
    }
    this.#skipGap();
    return this.#opensLine;
  }

  /** A scalar, an alias, or a list or map in brackets, all on one line. */
  #value(stop: RegExp, marks: Marks, depth: number): boolean {
    const { text } = this;
    const sign = text[this.#at];
    if (sign === '*' && marks === NO_MARKS && this.#matches(MARK)) {
      const anchorEnd = MARK.lastIndex;
      this.events.push({ type: EVENT_ID.ALIAS, anchorStart: this.#at + 1, anchorEnd });
      this.#at = anchorEnd;
      return true;
    }
    if (sign !== '[' && sign !== '{') return this.#scalar(stop, marks);
    const closer = sign === '[' ? ']' : '}';
    this.#open(sign === '[', COLLECTION_STYLE.FLOW, marks);
    this.#at++;
    for (this.#skipSpaces(); text[this.#at] !== closer; this.#skipSpaces()) {
      if (depth >= MAX_DEPTH || (sign === '{' && !this.#key(FLOW_STOP))) return false;
      this.#skipSpaces();
      const own = this.#marks();
      this.#skipSpaces();
      if (!this.#value(FLOW_STOP, own, depth + 1)) return false;
      this.#skipSpaces();
      if (text[this.#at] === ',') this.#at++;
      else if (text[this.#at] !== closer) return false;
    }
    this.#at++;
    this.events.push(POP);
    return true;
  }
}

/**
 * js-yaml's events for the plain YAML that nearly every mod is written in, or undefined for any
 * other text, right or wrong. js-yaml tries each value as a key first, and over an install's
 * thousands of files that is the largest cost of opening it.
 */
export function scanPlainYaml(text: string): Event[] | undefined {
  if (UNUSUAL.test(text)) return undefined;
  const scanner = new Scanner(text);
  if (!scanner.document()) return undefined;
  scanner.events.push(POP);
  return scanner.events;
}
