import { BROWSER_FLAGS, findBrowser } from '../packages/cli/src/browser/find-browser.js';

const executablePath = findBrowser();

export const hasBrowser = executablePath !== undefined;

/** Software rendering gives the same pixels on every machine. */
export const launchOptions = {
  executablePath,
  args: [...BROWSER_FLAGS, '--use-angle=swiftshader'],
};
