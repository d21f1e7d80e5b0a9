import { BROWSER_FLAGS, findBrowser } from '../packages/cli/src/browser/find-browser.js';

const executablePath = findBrowser();

export const hasBrowser = executablePath !== undefined;

/**
 * Software rendering gives the same pixels on every machine. Only WebGL goes through it: painting
 * the page on an emulated GPU as well costs as much again.
 */
export const launchOptions = {
  executablePath,
  args: [
    ...BROWSER_FLAGS,
    '--use-angle=swiftshader',
    '--disable-gpu-compositing',
    '--disable-gpu-rasterization',
  ],
};
