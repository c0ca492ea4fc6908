#!/usr/bin/env bash
# Installs the last commit as users would, from a tarball and from a git URL, and plays each copy.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
npm pack --silent --pack-destination "$folder" >/dev/null

for source in "$folder"/*.tgz "git+file://$PWD#$(git rev-parse HEAD)"; do
  echo "Installing $source"
  home=$(mktemp -d -p "$folder")
  echo '{ "private": true, "allowScripts": { "better-sqlite3": true } }' >"$home/package.json"
  (cd "$home" && npm install --no-audit --no-fund "$source")
  (cd "$home" && node --input-type=module -e "import { exists } from 'wordtrail'; process.exit(exists(['AB'], 'BA') ? 0 : 1)")
  TEST_BINARY="$home/node_modules/.bin/wordtrail" npx vitest run test/cli/play.test.ts test/cli/start.test.ts
done
