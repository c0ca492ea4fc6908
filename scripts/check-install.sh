#!/usr/bin/env bash
# Installs a tarball or a git URL as a user would, and plays that copy in the terminal and on both platforms, and fetches its page.
# Usage: check-install.sh SOURCE [NODE]. SOURCE is an absolute path or a URL; NODE installs and runs the copy.
set -euo pipefail
cd "$(dirname "$0")/.."

node=${2:-$(command -v node)}
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT

echo "Installing $1 on Node $("$node" --version)"
(
  cd "$home"
  PATH="$(dirname "$node"):$PATH"
  echo '{ "private": true, "allowScripts": { "better-sqlite3": true } }' >package.json
  npm install --no-audit --no-fund "$1"
  node --input-type=module -e "import { exists } from 'wordtrail'; process.exit(exists(['AB'], 'BA') ? 0 : 1)"
)
TEST_NODE="$node" TEST_BINARY="$home/node_modules/.bin/wordtrail" \
  npx vitest run test/cli/play.test.ts test/app/{start,page}.test.ts -t 'piped guesses|fresh installs|serves both platforms|needs no setting'
