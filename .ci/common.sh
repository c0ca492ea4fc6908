# Sourced by .ci/run and .ci/release: a temporary folder, timed stages, and the installs that both need.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=$(mktemp -d)
touch "$folder/times"
finish() {
  local status=$?
  cat "$folder/times"
  printf '%5d s  in all\n' "$SECONDS"
  [ "$status" = 0 ] || echo "Failed in: ${current_stage:-the start}"
  rm -rf "$folder"
}
trap finish EXIT

# Usage: stage NAME COMMAND...
stage() {
  local started=$SECONDS
  current_stage=$1
  echo "=== $1"
  "${@:2}"
  printf '%5d s  %s\n' $((SECONDS - started)) "$1" | tee -a "$folder/times"
}

# SQLite's binding is slow to compile. It is compiled once for each Node, and every install takes it from this folder.
export npm_config_better_sqlite3_local_prebuilds="$folder/bindings"
# The tests kill processes and never the machine, so PostgreSQL need not wait for the disk.
export POSTGRES_OPTIONS='-c fsync=off'

install_programs() {
  compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null && [ -x /usr/sbin/pgbouncer ] && command -v chromium && return
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends postgresql pgbouncer chromium
}

install_everything() {
  install_programs &
  local programs=$!
  scripts/prebuild-sqlite.sh "$folder/bindings" &
  local sqlite=$!
  # Without scripts, so that the only build is the one in `npm test`.
  npm ci --ignore-scripts
  wait $sqlite
  npm rebuild better-sqlite3 esbuild
  wait $programs
  # With Chromium named, the browser tests fail if it is missing, and are not skipped.
  TEST_CHROMIUM=$(command -v chromium)
  export TEST_CHROMIUM
}

# Usage: check_tarball [NODE]. It packs the build that `npm test` made.
check_tarball() {
  npm pack --silent --ignore-scripts --pack-destination "$folder" >/dev/null
  [ "$(wc -c <"$folder"/*.tgz)" -lt 12000000 ] || { echo 'The package must stay under 12 MB.' && return 1; }
  scripts/check-install.sh "$folder"/*.tgz "$@"
}
