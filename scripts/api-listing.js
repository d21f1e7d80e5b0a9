// Compares each built entry point with its listing in `api/`, or rewrites them with --update.
import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { listPackages } from './workspace.js';

const update = process.argv.includes('--update');

// `/internal` entries serve the sibling packages, and promise users nothing.
const isPublic = ({ types }) => types && basename(types) !== 'internal.d.ts';

function configOf(folder, types) {
  const compilerOptions = { module: 'nodenext', target: 'es2023', skipLibCheck: true };
  mkdirSync(join(folder, 'api'), { recursive: true });
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      newlineKind: 'lf',
      mainEntryPointFilePath: join(folder, types),
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFileName: basename(types, '.d.ts'),
        reportFolder: join(folder, 'api'),
        reportTempFolder: join(folder, 'node_modules/.api'),
      },
    },
  });
}

for (const { name, folder, manifest } of listPackages()) {
  const configs = Object.values(manifest.exports ?? {})
    .filter(isPublic)
    .map(({ types }) => configOf(folder, types));
  if (configs.length === 0) continue;
  // A package's entry points share one program, which takes most of the time to load.
  const compilerState = CompilerState.create(configs[0], {
    additionalEntryPoints: configs.map((config) => config.mainEntryPointFilePath),
  });
  for (const config of configs) {
    const result = Extractor.invoke(config, {
      compilerState,
      localBuild: update,
      messageCallback: (message) => (message.handled = true),
    });
    if (result.apiReportChanged && !update) {
      const entry = basename(config.mainEntryPointFilePath, '.d.ts');
      console.error(`The API of ${name}/${entry} has changed. Run: npm run api`);
      process.exitCode = 1;
    }
  }
}
