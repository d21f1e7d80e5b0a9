// What holds for every story, beside its rule's own check. Only the test build loads this.
import * as bodyPlan from '@v/body-plan';
import * as write from '@v/formats/write';
import * as renderer from '@v/renderer';
import * as resolver from '@v/resolver';
import * as rig from '@v/rig';
import * as sample from '@v/sample';
import * as workshop from '@v/workshop';
import { buildArgsParam } from 'storybook/internal/router';
import { UrlStore } from 'storybook/preview-api';
import { expect, within } from 'storybook/test';
import type { Control } from './controls.js';
import type { Session } from './session.js';

const install = sample.sampleInstall();
const AsyncFunction = runSnippet.constructor as new (
  ...source: string[]
) => (...args: unknown[]) => Promise<void>;

/** Runs a snippet with only what it imports, and gives what it prints. */
async function runSnippet(code: string): Promise<string[]> {
  const lines: string[] = [];
  const viewers: renderer.Viewer[] = [];
  const createViewer: typeof renderer.createViewer = (_, options) => {
    viewers.push(renderer.createViewer(document.createElement('canvas'), options));
    return viewers.at(-1)!;
  };
  const modules = {
    '@v/body-plan': bodyPlan,
    '@v/formats/write': write,
    '@v/renderer': { ...renderer, createViewer },
    '@v/resolver': resolver,
    '@v/rig': rig,
    '@v/sample': { ...sample, sampleInstall: () => install },
    '@v/workshop': workshop,
  };
  const body = code.replace(/^import (.*) from ('.*');/gm, 'const $1 = modules[$2];');
  const log = (...values: unknown[]): number => lines.push(values.map(String).join(' '));
  try {
    await new AsyncFunction('modules', 'console', body)(modules, { log });
  } finally {
    for (const viewer of viewers) viewer.dispose();
  }
  return lines;
}

/** The snippet that the page shows runs, and prints what its comments say. */
async function checkSnippet(page: HTMLElement): Promise<void> {
  const code = page.querySelector('.snippet pre')!.textContent;
  const promised = Array.from(
    code.matchAll(/^console\.log\(.*\);\s\/\/ ?(.*)$/gm),
    ([, text]) => text,
  );
  await expect(await runSnippet(code)).toEqual(promised);
}

/** What Storybook reads back from an address in which it has written one arg. */
function throughAddress(arg: unknown): unknown {
  const { href } = location;
  history.replaceState(null, '', `?id=any--story&args=${buildArgsParam({}, { arg })}`);
  const { selectionSpecifier } = new UrlStore();
  history.replaceState(null, '', href);
  return selectionSpecifier?.args?.arg;
}

/** Every value of a control comes back from the address, and a bad one gives the initial value. */
async function checkAddress({ label, initial, address }: Control<unknown>): Promise<void> {
  if (!address) return;
  const returned = address.values.map((value) =>
    address.read(throughAddress(address.write(value))),
  );
  await expect(returned, label).toEqual(address.values);
  await expect(['nonsense', NaN, undefined].map(address.read), label).toEqual(
    Array(3).fill(initial),
  );
}

export async function testStory<Args>(page: HTMLElement, session: Session<Args>): Promise<void> {
  const controls = Object.entries<Control<unknown>>(session.rule.controls);
  const pictures = await session.settled();
  await expect(within(page).getAllByRole('table').length).toBeGreaterThan(0);
  for (const [, control] of controls) await checkAddress(control);
  await checkSnippet(page);
  const set = (changes: Partial<Args>): ReturnType<typeof session.settled> => {
    for (const [name, control] of controls) {
      if (name in changes) control.operate(page, Reflect.get(changes, name));
    }
    return session.settled();
  };
  await session.rule.check(pictures, set, () => checkSnippet(page));
}
