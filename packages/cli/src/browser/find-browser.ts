import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const ON_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge'];
const ON_WINDOWS = [
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
const ON_MAC = ['Google Chrome', 'Chromium', 'Microsoft Edge'];

/** Flags that keep the browser off the network and let WebGL run without a GPU. */
export const BROWSER_FLAGS = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--enable-unsafe-swiftshader',
  // In an elevated terminal, Chrome and Edge would start a copy of themselves, and exit.
  '--do-not-de-elevate',
  '--edge-skip-compat-layer-relaunch',
];

/** The browser named by `VBODY_BROWSER`, else an installed Chrome, Chromium or Edge. */
export function findBrowser(env: NodeJS.ProcessEnv = process.env): string | undefined {
  if (env.VBODY_BROWSER) return env.VBODY_BROWSER;
  const within = (folders: (string | undefined)[], names: string[]): string[] =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
  return [
    ...within(env.PATH?.split(delimiter) ?? [], ON_PATH),
    ...within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], ON_WINDOWS),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
  ].find((path) => existsSync(path));
}
