// npm runs this when it installs the repository from git, and then packs the bundled `vbody`.
// pnpm runs it too, on every install of the workspace, where there is nothing to do.
import { readManifest, root, run } from './workspace.js';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  // Left in place, the outer npm's settings would make the inner one install globally too.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|prefix|location)$/i.test(name),
  );
  const env = { ...Object.fromEntries(inherited), CI: 'true' };
  const pnpm = `npx --yes ${readManifest(root).packageManager}`;
  // npm has installed the root alone, and in its own layout, which this replaces.
  await run(`${pnpm} install --frozen-lockfile`, { env });
  await run(`${pnpm} run ws:build`, { env });
}
