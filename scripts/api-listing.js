// Compares each built entry point with its listing in `api/`, or rewrites them with --update.
import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { listPackages } from './workspace.js';

const update = process.argv.includes('--update');

// `/internal` entries serve the sibling packages, and promise users nothing.
const isPublic = ({ types }) => types && basename(types) !== 'internal.d.ts';

for (const { name, folder, manifest } of listPackages()) {
  for (const { types } of Object.values(manifest.exports ?? {}).filter(isPublic)) {
    const entry = basename(types, '.d.ts');
    const compilerOptions = { module: 'nodenext', target: 'es2023', skipLibCheck: true };
    mkdirSync(join(folder, 'api'), { recursive: true });
    const config = ExtractorConfig.prepare({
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
          reportFileName: entry,
          reportFolder: join(folder, 'api'),
          reportTempFolder: join(folder, 'node_modules/.api'),
        },
      },
    });
    const result = Extractor.invoke(config, {
      localBuild: update,
      messageCallback: (message) => (message.handled = true),
    });
    if (result.apiReportChanged && !update) {
      console.error(`The API of ${name}/${entry} has changed. Run: npm run api`);
      process.exitCode = 1;
    }
  }
}
