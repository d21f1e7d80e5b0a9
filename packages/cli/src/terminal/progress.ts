import { printable } from './print.js';

const QUIET_MS = 300;
const REDRAW_MS = 80;

export type ReportProgress = (label: string, step?: { done: number; total: number }) => void;

/** Runs `work`, showing what it reports on one line of a terminal once it proves to be long. */
export async function withProgress<T>(work: (report: ReportProgress) => Promise<T>): Promise<T> {
  const { stderr } = process;
  let next = Date.now() + QUIET_MS;
  let shown = false;
  const show = (text: string): void => {
    stderr.cursorTo(0);
    stderr.write(printable(text).slice(0, (stderr.columns || 80) - 1));
    stderr.clearLine(1);
    shown = true;
  };
  try {
    return await work((label, step) => {
      if (!stderr.isTTY || (step && Date.now() < next)) return;
      next = Math.max(next, Date.now() + REDRAW_MS);
      show(step ? `${label} ${step.done}/${step.total}` : `${label}…`);
    });
  } finally {
    if (shown) show('');
  }
}
