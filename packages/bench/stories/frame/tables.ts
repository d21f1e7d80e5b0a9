import { maySqueeze, type Note, orderLayers, type Part, type Reason } from '@v/body-plan';
import { html, nothing, type TemplateResult } from 'lit-html';
import {
  badge,
  type Column,
  millimetres,
  sentence,
  signed,
  squareCm,
  swatch,
  table,
} from '../../src/ui/index.js';
import type { Picture } from './rule.js';
import { builtPart } from './shot.js';

export const code = (text: string): TemplateResult => html`<code>${text}</code>`;

/** Text in which backticks mark code, with true minus signs. */
export const prose = (text: string): unknown[] =>
  text
    .split('`')
    .map((piece, at) => (at % 2 ? code(piece) : piece.replace(/(?<![\w-])-(?=\d)/g, '−')));

/** A reason's message, with its stable code. */
export const why = (reason: Reason): TemplateResult =>
  html`${prose(sentence(reason.message))} <span class="reason-code">${reason.code}</span>`;

export const yesNo = (yes: boolean, words = ['Drawn', 'Not drawn']): TemplateResult =>
  badge(words[yes ? 0 : 1], yes ? 'good' : undefined);

/** A titled table. Columns are cells by heading; a heading that starts with `#` is numeric. */
export function reasons<Row>(
  title: string,
  rows: readonly Row[],
  cells: Record<string, (row: Row, index: number) => unknown>,
): TemplateResult {
  if (rows.length === 0) return html`${nothing}`;
  const columns = Object.entries(cells).map(([heading, cell]): Column<number> => ({
    heading: heading.replace(/^#/, ''),
    numeric: heading.startsWith('#'),
    cell: (index) => cell(rows[index], index),
  }));
  return html`<section class="card">
    <h2>${title}</h2>
    ${table(title, columns, [...rows.keys()])}
  </section>`;
}

export const notesTable = (notes: readonly Note[]): TemplateResult =>
  reasons('Notes', notes, {
    Code: (note) => badge(note.code, 'warning'),
    Message: (note) => note.message,
  });

export const clippingArea = ({ clipping }: Picture): string =>
  `${squareCm(clipping!.visibleArea)} cm²`;

export const showsThrough = (picture: Picture): string => `${clippingArea(picture)} shows through`;

export const clippingChange = (before: Picture, after: Picture): string =>
  `from ${clippingArea(before)} to ${clippingArea(after)}`;

const SCORE_CODES = ['garment-score', 'garment-offset'];

/** The clothes, outermost first, with their scores and what the fit did to them. */
export function layersTable(picture: Picture, also: readonly Part[] = []): TemplateResult {
  const { parts } = picture.plan;
  const colors = picture.shot.paint === 'layers' ? picture.colors : undefined;
  const layers = orderLayers([...also, ...parts.filter(({ section }) => section === 'item')]);
  return reasons('Layers, outermost first', layers.toReversed(), {
    Component: ({ id, component }) => html`${colors && swatch(colors.get(id))} ${code(component)}`,
    '#Score': ({ score }) => html`<b>${signed(score)}</b>`,
    Why: (part) => {
      const terms = part.reasons.filter((reason) => SCORE_CODES.includes(reason.code));
      return prose(terms.map(({ message }) => message).join(', '));
    },
    '#Moved': ({ owner }) => `${millimetres(builtPart(picture, owner)?.fit?.maxMove ?? 0)} mm`,
  });
}

/** Whether the first of each pair may squeeze the second. */
export function squeezeTable(pairs: readonly (readonly [Part, Part])[]): TemplateResult {
  return reasons('Who squeezes whom', pairs, {
    This: ([outer]) => code(outer.component),
    '': (pair) => yesNo(maySqueeze(...pair).squeezes, ['squeezes', 'leaves']),
    That: ([, inner]) => code(inner.component),
    Why: (pair) => why(maySqueeze(...pair).reason),
  });
}

/** The decisions about the creator's groups that pass `test`. */
export function groupsTable(
  pictures: readonly Picture[],
  test: (group: Picture['plan']['groups'][number]) => boolean,
): TemplateResult {
  const rows = pictures.flatMap(({ plan, shot }) =>
    plan.groups.filter(test).map((group) => ({ group, caption: shot.caption })),
  );
  return reasons('Creator groups', rows, {
    Picture: ({ caption }, at) => (rows[at - 1]?.caption === caption ? '' : prose(caption)),
    Group: ({ group }) => code(group.name),
    Why: ({ group }) => why(group.reason),
  });
}

/** The links of a picture's trace that are of these kinds, each once. */
export function traceTable(
  title: string,
  { trace }: Picture,
  links: readonly string[],
): TemplateResult {
  const steps = trace!.steps.filter(({ link }) => links.includes(link));
  const once = new Map(steps.map((step) => [step.link + step.value, step]));
  return reasons(title, [...once.values()], {
    Link: ({ link }) => html`<span class="v-muted">${link}</span>`,
    Value: ({ value, detail }) =>
      html`${code(value)}${detail && html`<small>${sentence(detail)}</small>`}`,
  });
}
