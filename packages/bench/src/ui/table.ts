import { html, type TemplateResult } from 'lit-html';

export interface Column<Row> {
  readonly heading: string;
  /** Text, a number or a template. */
  readonly cell: (row: Row) => unknown;
  readonly numeric?: boolean;
}

export function table<Row>(
  label: string,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
): TemplateResult {
  const kind = (column: Column<Row>): string => (column.numeric ? 'numeric' : '');
  return html`<table class="v-table" aria-label=${label}>
    <thead>
      <tr>
        ${columns.map((column) => html`<th class=${kind(column)}>${column.heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row) =>
          html`<tr>
            ${columns.map((column) => html`<td class=${kind(column)}>${column.cell(row)}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}
