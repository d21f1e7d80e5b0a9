import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describeFailure, EXIT, UsageError } from '../failure.js';
import { BROWSER_FLAGS, findBrowser } from './find-browser.js';

const PATIENCE_MS = 300_000;

/** Waits for something from the page, and gives up on a browser that hangs. */
type Answer = <Value>(awaited: Promise<Value>) => Promise<Value>;

/** Shows `url` in a hidden browser with a throwaway profile, for as long as `work` takes. */
export async function withHeadlessPage<T>(
  url: string,
  work: (answer: Answer) => Promise<T>,
): Promise<T> {
  const executable = findBrowser();
  if (!executable) {
    throw new UsageError(
      'found no Chrome, Chromium or Edge. Install one, or set VBODY_BROWSER to its path.',
    );
  }
  const profile = mkdtempSync(join(tmpdir(), 'vbody-browser-'));
  const flags = ['--headless', `--user-data-dir=${profile}`, '--no-proxy-server', ...BROWSER_FLAGS];
  // Chromium will not start as root with its sandbox.
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  const browser = spawn(executable, [...flags, url], { stdio: 'ignore' });
  const closed = new Promise((resolve) => browser.once('close', resolve));
  const clean = async (): Promise<void> => {
    browser.kill();
    await closed;
    // Its helpers may outlive it and still be writing. A folder left in temp must not cost the picture.
    await rm(profile, { recursive: true, force: true, maxRetries: 10 }).catch(() => {});
  };
  const interrupt = (): void => void clean().finally(() => process.exit(EXIT.interrupted));
  process.once('SIGINT', interrupt);

  let fail: (cause: string) => void;
  const failed = new Promise<never>((_, reject) => {
    fail = (cause) => reject(new UsageError(`the browser drew nothing: ${cause}`));
    browser.once('error', (error) => fail(describeFailure(error, executable)));
    browser.once('exit', (code, signal) => fail(`${executable} ended with ${code ?? signal}`));
  });
  const answer: Answer = (awaited) => {
    const timer = setTimeout(fail, PATIENCE_MS, `${executable} did not answer`).unref();
    return awaited.finally(() => clearTimeout(timer));
  };
  try {
    return await Promise.race([failed, work(answer)]);
  } finally {
    process.off('SIGINT', interrupt);
    await clean();
  }
}
