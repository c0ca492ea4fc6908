#!/usr/bin/env bash
# Builds better-sqlite3 for the Node on PATH, and leaves it in a folder as a prebuilt binary for the checks.
# An install takes it from there if npm_config_better_sqlite3_local_prebuilds names that folder.
set -euo pipefail
mkdir -p "$1"
bindings=$(realpath "$1")
cd "$(dirname "$0")/.."

version=$(node -p "require('./package-lock.json').packages['node_modules/better-sqlite3'].version")
target=$(node -p '`node-v${process.versions.modules}-${process.platform}-${process.arch}`')

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
echo '{ "private": true, "allowScripts": { "better-sqlite3": true } }' >package.json
# A lighter optimisation halves the time to compile.
CFLAGS=-O1 CXXFLAGS=-O1 JOBS=max npm install --no-audit --no-fund "better-sqlite3@$version"
tar -czf "$bindings/better-sqlite3-v$version-$target.tar.gz" -C node_modules/better-sqlite3 build/Release/better_sqlite3.node
