import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { run } from '../workspace.js';

export const scratch = mkdtempSync(join(tmpdir(), 'vbody-release-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

// Neither pnpm's settings for the workspace nor a real release's may reach a stranger's project.
const PRIVATE =
  /^(npm_(config_user_agent|execpath|lifecycle|package|token)|node_path|actions_id_token)|provenance/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !PRIVATE.test(name))),
  // The sample is then made by the installed code, and leaves nothing in the user's cache.
  XDG_CACHE_HOME: join(scratch, 'cache'),
};

/** An empty project outside the checkout. */
export function createProject(name, files = {}) {
  const cwd = join(scratch, name);
  function write(file, text) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text);
  }
  for (const entry of Object.entries({ 'package.json': '{"type": "module"}', ...files })) {
    write(...entry);
  }
  return { cwd, write, run: (command, more) => run(command, { cwd, env: { ...env, ...more } }) };
}

/** Compiles a TypeScript program in a project, and returns what the compiler printed. */
export function compileStrictly(project, code, more = '') {
  project.write('program.ts', code);
  const options = '--noEmit --strict --module nodenext --target es2023 --types node';
  return project.run(`tsc ${options} ${more} program.ts`);
}
