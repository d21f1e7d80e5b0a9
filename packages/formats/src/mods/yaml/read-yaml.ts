import { parseEvents, YAMLException, type Event } from 'js-yaml';
import type { ReadOptions } from '../../read-options.js';
import { controlText, lineAt, MAX_DEPTH } from '../control-text.js';
import { ControlFileError, type LineProblem } from '../problem.js';
import { firstDocument, loosenYaml } from './loosen-yaml.js';
import { TreeBuilder } from './tree-builder.js';
import type { YamlNode } from './yaml-node.js';

/** Lines and list elements, which bound the nodes before any is built. */
const MAX_ELEMENTS = 1_000_000;
/** Slips are made by hand. A larger file comes from a tool, and must be strict YAML. */
const MAX_LOOSENED_CHARACTERS = 2 ** 19;
const BARE_RETURNS = 'lines end in a bare carriage return; save the file with Windows line ends';
const PASTED_SPACE = 'no-break space (U+00A0) stands where YAML needs a plain space';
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

function parse(text: string): Event[] | YAMLException {
  try {
    return parseEvents(text, { maxDepth: MAX_DEPTH });
  } catch (error) {
    if (error instanceof YAMLException) return error;
    throw error;
  }
}

/** js-yaml's errors have no codes, so this alone tells them apart, by the pinned version's words. */
function toError(text: string, { reason, mark }: YAMLException, file?: string): ControlFileError {
  const line = (mark?.line ?? 0) + 1;
  if (reason.startsWith('nesting exceeded')) {
    return new ControlFileError('limit', `nested over ${MAX_DEPTH} deep`, { file, line });
  }
  const lines = text.split('\n', line);
  if (/^ *\t/.test(lines.at(-1) ?? '')) {
    return new ControlFileError('tab', 'invalid YAML: a tab indents this line', { file, line });
  }
  if (reason.endsWith('may not be an implicit key')) {
    // The parser has run on into the next line by the time it misses the colon.
    const above = lines.slice(0, -1).findLastIndex((one) => /^\s*[^\s#]/.test(one));
    const noColon = "invalid YAML: expected ':' after a mapping key";
    return new ControlFileError('syntax', noColon, { file, line: above + 1 });
  }
  const hinted = `invalid YAML: ${reason}${HINTS.get(reason) ?? ''}`;
  return new ControlFileError('syntax', hinted, { file, line });
}

function hasTooManyElements(text: string): boolean {
  if (text.length <= MAX_ELEMENTS) return false;
  const separator = /\n *(?:- )?|[,[{]|[-?] /g;
  let count = 0;
  while (count <= MAX_ELEMENTS && separator.test(text)) count++;
  return count > MAX_ELEMENTS;
}

/** Parses strictly, and failing that with the slips that yaml-cpp tolerates put right. */
function parseLoosely(strict: string, { file, onProblem }: YamlOptions): YamlNode {
  let text = strict;
  let events = parse(text);
  if (events instanceof YAMLException && text.length <= MAX_LOOSENED_CHARACTERS) {
    text = loosenYaml(text, onProblem);
    events = parse(text);
  }
  if (events instanceof YAMLException) {
    const error = toError(text, events, file);
    // On the last line, and only there, yaml-cpp takes stray text for a key with no value.
    text = `${text.trimEnd()}:`;
    const line = lineAt(text, text.length);
    if ((error.line ?? 0) >= line && !/\s[-?]:$/.test(text.slice(-3))) events = parse(text);
    if (events instanceof YAMLException) throw error;
    const message = 'This line is skipped: it has no ": " after a key.';
    onProblem?.({ problem: 'stray-line', lost: 'entry', line, message });
  }
  if (events.length === 0) return { kind: 'null', line: 1, tag: '' };
  return new TreeBuilder(text, events, file).node(0);
}

/**
 * To yaml-cpp a bare carriage return ends a line but does not return to the first column, so the
 * next line is indented by all that came before it. That is seldom valid, and never what was meant.
 */
function parseBareReturns(text: string, at: number, options: YamlOptions): YamlNode {
  const line = lineAt(text, at);
  const refusal = new ControlFileError('line-ends', BARE_RETURNS, { file: options.file, line });
  let room = MAX_LOOSENED_CHARACTERS;
  const indented = text.replace(/[^\n]+/g, (row) =>
    row.replace(/\r/g, (_, column: number) => {
      if ((room -= column) < 0) throw refusal;
      return `\n${' '.repeat(column + 1)}`;
    }),
  );
  try {
    const tree = parseLoosely(indented, options);
    const message = `YAML's indentation is lost: ${BARE_RETURNS}.`;
    // In brackets, as in JSON, indentation means nothing.
    if (!/^\s*[[{]/.test(text))
      options.onProblem?.({ problem: 'line-ends', lost: 'entry', line, message });
    return tree;
  } catch (error) {
    throw error instanceof ControlFileError ? refusal : error;
  }
}

/**
 * Reads YAML or JSON as ArchiveXL and TweakXL do: the first document only, with repeated keys, tags
 * and the text of scalars kept. An empty file gives a null node.
 */
export function readYaml(input: Uint8Array | string, options: YamlOptions = {}): YamlNode {
  const { file, onProblem } = options;
  // Carriage returns with nothing after them on their line do no harm.
  const whole = controlText(input, file).replace(/(?<!\r)\r+(?=\n|$)/g, '');
  if (hasTooManyElements(whole)) {
    throw new ControlFileError('limit', `over the limit of ${MAX_ELEMENTS} lines and elements`, {
      file,
    });
  }
  const text = firstDocument(whole, onProblem);
  const bareReturn = text.indexOf('\r');
  if (bareReturn !== -1) return parseBareReturns(text, bareReturn, options);
  // Text copied from a web page may have no-break spaces, which YAML takes for letters.
  const pasted = text.includes('\u00a0') ? text.search(/^ *(?:-|[^\s#:]+:)?\u00a0/m) : -1;
  if (pasted === -1) return parseLoosely(text, options);
  const line = lineAt(text, pasted);
  try {
    const tree = parseLoosely(text, options);
    onProblem?.({ problem: 'no-break-space', lost: 'entry', line, message: `A ${PASTED_SPACE}.` });
    return tree;
  } catch (error) {
    if (!(error instanceof ControlFileError) || (error.line ?? 0) < line) throw error;
    throw new ControlFileError('no-break-space', `a ${PASTED_SPACE}`, { file, line });
  }
}
