import type { ScalarEvent } from 'js-yaml';
import type { FileProblemKind } from '../problem.js';

/** Stands for the column of a collection in `[]` or `{}`, where indentation does not count. */
export const IN_BRACKETS = -2;

export interface Refusal {
  readonly problem: FileProblemKind;
  readonly reason: string;
  readonly offset: number;
}

/** The end of a line, and the indentation of the next: its spaces, then the rest. */
const NEXT_INDENT = /[ \t]*\n( *)(\t?)/y;
const COLON = /\s*:/y;

function refuseInBrackets(
  text: string,
  { valueStart, valueEnd }: ScalarEvent,
): Refusal | undefined {
  const written = text.slice(valueStart, valueEnd);
  const question = written.indexOf('?');
  if (question !== -1) {
    const reason = 'invalid YAML: text with a ? needs quotes inside brackets';
    return { problem: 'syntax', reason, offset: valueStart + question };
  }
  COLON.lastIndex = valueEnd;
  const colon = COLON.exec(text)?.[0];
  if (colon && (written + colon).includes('\n')) {
    const reason = 'invalid YAML: a key and its colon must be on one line; is a comma missing?';
    return { problem: 'syntax', reason, offset: valueStart };
  }
  if (text[valueEnd] !== ':' || !/[[{]/.test(text[valueEnd + 1])) return undefined;
  const reason = 'invalid YAML: a colon needs a space after it';
  return { problem: 'syntax', reason, offset: valueEnd };
}

/** yaml-cpp looks for more of an unquoted value on the lines below it, blank ones too. */
function refuseTabBelow(text: string, valueEnd: number, column: number): Refusal | undefined {
  NEXT_INDENT.lastIndex = valueEnd;
  for (let next = NEXT_INDENT.exec(text); next; next = NEXT_INDENT.exec(text)) {
    if (next[2] && next[1].length <= column) {
      const reason = 'invalid YAML: a tab starts this line, below an unquoted value';
      return { problem: 'tab', reason, offset: NEXT_INDENT.lastIndex };
    }
  }
  return undefined;
}

/**
 * What yaml-cpp, the frameworks' parser, refuses in or after unquoted text, though it is valid YAML.
 * `column` is that of the collection that holds the text.
 */
export function refusePlainScalar(
  text: string,
  scalar: ScalarEvent,
  column: number,
): Refusal | undefined {
  if (scalar.valueEnd <= scalar.valueStart) return undefined;
  return column === IN_BRACKETS
    ? refuseInBrackets(text, scalar)
    : refuseTabBelow(text, scalar.valueEnd, column);
}
