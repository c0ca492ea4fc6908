import { execSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';

// Starting clean keeps the output of deleted sources out of the package.
rmSync('dist', { recursive: true, force: true });
execSync('tsc --project tsconfig.build.json', { stdio: 'inherit' });
chmodSync('dist/src/cli/main.js', 0o755);
