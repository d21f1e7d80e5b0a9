import { lineAt } from '../control-text.js';
import type { LineProblem } from '../problem.js';

/** Deeper than any block that holds a flow list in a real file. */
const MAX_PADDING = 64;
// oxlint-disable-next-line no-control-regex
const CONTROL_CHARACTERS = /[\x01-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]/g;
const QUOTED = { '"': /"(?:[^"\\]|\\[^])*"/y, "'": /'(?:[^']|'')*'/y };
const INDENT = /[ \t]*/y;
/** What may come before a value on its line: indicators, tags and anchors. */
const VALUE_LEAD = /(?:[ \t]|[-?](?=\s)|![\w#;/?:@&=+$.~*'()%!-]*|&[^\s,[\]{}]*)*/y;
/** A list's dash or a key, neither of which may follow a tab. */
const ENTRY = /-\s|[^\n[{]*:\s/y;
const BLOCK_PLAIN = /(?:[^\n:#]|:(?=\S)|(?<=\S)#)*:?/y;
const FLOW_PLAIN = /(?:[^\n:#,[\]{}]|:(?=[^\s,[\]{}])|(?<=\S)#)*:?/y;
const COMMENT = /#[^\n]*/y;
/** The first line that is not blank, a comment, a directive or a document's start or end. */
const CONTENT = /^(?!---|\.\.\.|%)([ \t]*)[^\s#]/m;

type OnProblem = (problem: LineProblem) => void;

function ignoreRest(text: string, at: number, why: string, onProblem?: OnProblem): void {
  const rest = CONTENT.exec(text.slice(at));
  if (!rest) return;
  const message = `Nothing is read from this line on: ${why}.`;
  onProblem?.({
    problem: 'rest-ignored',
    lost: 'section',
    line: lineAt(text, at + rest.index),
    message,
  });
}

/** The text up to the end of its first document, which is all that the frameworks read. */
export function firstDocument(text: string, onProblem?: OnProblem): string {
  const content = CONTENT.exec(text)?.index ?? text.length;
  const length = text.slice(content).search(/\n(?:(?:---|\.\.\.)(?!\S)|%)/);
  if (length === -1) return text;
  const end = content + length + 1;
  ignoreRest(text, end, 'a line that starts with "---", "..." or "%" ends the document', onProblem);
  return text.slice(0, end);
}

/**
 * Rewrites as strict YAML what the frameworks' parser, yaml-cpp, tolerates: under-indented lines
 * inside brackets or quotes, a tab before a value, no space after a tag, a comment with no space before it,
 * a doubled comma, `\'`, a quote left open, control characters, and lines that are indented less
 * than the first. Every line keeps its number.
 */
export function loosenYaml(source: string, onProblem?: OnProblem): string {
  const text = source.replace(CONTROL_CHARACTERS, '\ufffd');
  const firstIndent = CONTENT.exec(text)?.[1].length ?? 0;
  let out = '';
  let at = 0;
  let lineStart = 0;
  let flowDepth = 0;
  let padding = '';
  let lastToken = '';
  const take = (pattern: RegExp): string => {
    pattern.lastIndex = at;
    const match = pattern.exec(text)?.[0] ?? '';
    at += match.length;
    return match;
  };
  const takeQuoted = (quote: '"' | "'"): string => {
    const quoted = take(QUOTED[quote]);
    if (quoted) return quoted;
    const message = 'A quote is never closed, so it takes the rest of the file.';
    onProblem?.({ problem: 'open-quote', lost: 'section', line: lineAt(text, at), message });
    const rest = text.slice(at);
    at = text.length;
    // Only after a line break does yaml-cpp take the end of the file for the closing quote.
    return /\n[ \t]*$/.test(rest.slice(-MAX_PADDING)) ? rest.trimEnd() + quote : rest;
  };

  while (at < text.length) {
    const startsBlockLine = at === lineStart && flowDepth === 0;
    const indent = startsBlockLine ? take(INDENT) : '';
    if (
      startsBlockLine &&
      lastToken &&
      indent.length < firstIndent &&
      /[^\s#]/.test(text[at] ?? '')
    ) {
      ignoreRest(text, lineStart, 'it is indented less than the first line', onProblem);
      break;
    }
    ENTRY.lastIndex = at;
    const isTabbedValue = indent.includes('\t') && lastToken === ':' && !ENTRY.test(text);
    out += isTabbedValue ? ' '.repeat(indent.length + 1) : indent;
    const lead = take(VALUE_LEAD);
    const next = text[at] ?? '';
    const opens = next === '[' || next === '{';
    out += opens || flowDepth > 0 ? lead.replaceAll('\t', ' ') : lead;
    if (/\S/.test(lead.at(-1) ?? '')) out += ' ';
    if (flowDepth === 0) padding = ' '.repeat(Math.min(at - lineStart + 1, MAX_PADDING));
    if (next === '\n') {
      lineStart = ++at;
      out += flowDepth > 0 ? `\n${padding}` : '\n';
    } else if (next === '"' || next === "'") {
      const quoted = takeQuoted(next).replaceAll('\n', `\n${padding}`);
      out +=
        next === '"' ? quoted.replace(/\\./g, (pair) => (pair === "\\'" ? "'" : pair)) : quoted;
    } else if (opens || (flowDepth > 0 && ',]}'.includes(next))) {
      if (next === ',' && lastToken === ',') out += '~';
      if (next !== ',') flowDepth += opens ? 1 : -1;
      out += next;
      at++;
    } else {
      out += next === '#' ? ` ${take(COMMENT)}` : take(flowDepth > 0 ? FLOW_PLAIN : BLOCK_PLAIN);
    }
    if (next !== '\n' && next !== '#') lastToken = opens ? ',' : text[at - 1];
  }
  return out;
}
