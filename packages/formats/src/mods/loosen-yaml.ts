import type { LineProblem } from './yaml-node.js';

/** Deeper than any block that holds a flow list in a real file. */
const MAX_PADDING = 64;
// oxlint-disable-next-line no-control-regex
const CONTROL_CHARACTERS = /[\x01-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]/g;
const QUOTED = { '"': /"(?:[^"\\]|\\[^])*"/y, "'": /'(?:[^']|'')*'/y };
/** What may come before a value on its line: indicators, tags and anchors. */
const VALUE_LEAD = /(?:[ \t]|[-?](?=\s)|[!&][^\s,[\]{}]*)*/y;
const BLOCK_PLAIN = /(?:[^\n:#]|:(?=\S)|(?<=\S)#)*:?/y;
const FLOW_PLAIN = /(?:[^\n:#,[\]{}]|:(?=[^\s,[\]{}])|(?<=\S)#)*:?/y;
const COMMENT = /#[^\n]*/y;

/** The text up to the end of its first document. */
function firstDocument(text: string): string {
  const content = /^(?!---|%)[ \t]*[^\s#]/m.exec(text)?.index ?? text.length;
  const end = text.slice(content).search(/\n(?:---|\.\.\.)(?!\S)/);
  return end === -1 ? text : text.slice(0, content + end + 1);
}

/**
 * Rewrites as strict YAML what the frameworks' parser, yaml-cpp, tolerates: under-indented lines
 * inside brackets or quotes, a tab before a bracket, a comment with no space before it, a doubled
 * comma, a quote left open, control characters, and anything after the first document. Every line
 * keeps its number.
 */
export function loosenYaml(source: string, onProblem?: (problem: LineProblem) => void): string {
  const text = firstDocument(source).replace(CONTROL_CHARACTERS, '\ufffd');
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

  while (at < text.length) {
    const indents = at === lineStart && flowDepth === 0;
    out += indents ? take(VALUE_LEAD) : take(VALUE_LEAD).replaceAll('\t', ' ');
    const next = text[at] ?? '';
    if (flowDepth === 0) padding = ' '.repeat(Math.min(at - lineStart + 1, MAX_PADDING));
    if (next === '\n') {
      lineStart = ++at;
      out += flowDepth > 0 ? `\n${padding}` : '\n';
    } else if (next === '"' || next === "'") {
      let quoted = take(QUOTED[next]);
      if (!quoted) {
        const line = text.slice(0, at).split('\n').length;
        onProblem?.({ line, message: 'a quote is never closed, so it takes the rest of the file' });
        quoted = `${text.slice(at).trimEnd()}${next}`;
        at = text.length;
      }
      out += quoted.replaceAll('\n', `\n${padding}`);
    } else if (next === '[' || next === '{' || (flowDepth > 0 && ',]}'.includes(next))) {
      if (next === ',' && lastToken === ',') out += '~';
      if (next !== ',') flowDepth += '[{'.includes(next) ? 1 : -1;
      out += next;
      at++;
    } else {
      out += next === '#' ? ` ${take(COMMENT)}` : take(flowDepth > 0 ? FLOW_PLAIN : BLOCK_PLAIN);
    }
    if (next !== '\n' && next !== '#') lastToken = next === '[' || next === '{' ? ',' : next;
  }
  return out;
}
