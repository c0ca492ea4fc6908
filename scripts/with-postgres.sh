#!/usr/bin/env bash
# Runs a command with TEST_POSTGRES_URL set to a throwaway PostgreSQL server on loopback.
# It offers TLS, with the certificate in TEST_POSTGRES_CERTIFICATE. A member of tls_users needs that, and a password.
# POSTGRES_OPTIONS is passed to the server. TEST_POSTGRES_RESTART is a line of bash that crashes it and starts it again.
set -euo pipefail

bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
[ -x "$bin/initdb" ] || bin=$(dirname "$(command -v initdb)")
folder=$(mktemp -d)
port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log('' + s.address().port); s.close(); })")

# PostgreSQL refuses to run as root.
owner=()
if [ "$(id -u)" = 0 ]; then
  chown postgres "$folder"
  owner=(runuser -u postgres --)
fi
server() { (cd "$folder" && "${owner[@]}" "$bin/$1" -D data "${@:2}" >/dev/null); }
trap 'server pg_ctl stop -m immediate; rm -rf "$folder"' EXIT

server initdb --auth trust --username postgres --encoding UTF8 --no-locale
(
  cd "$folder/data"
  "${owner[@]}" openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=localhost \
    -addext subjectAltName=DNS:localhost -keyout server.key -out server.crt 2>/dev/null
  printf '%s\n' 'hostssl all +tls_users all scram-sha-256' 'host all +tls_users all reject' 'host all all all trust' >pg_hba.conf
)
options=(-l log -o "-p $port -h 127.0.0.1 -k '' -c ssl=on ${POSTGRES_OPTIONS:-}")
server pg_ctl start "${options[@]}"
restart=("${owner[@]}" "$bin/pg_ctl" -D data restart -m immediate "${options[@]}")
TEST_POSTGRES_RESTART="cd $(printf %q "$folder") && $(printf '%q ' "${restart[@]}")"
export TEST_POSTGRES_RESTART
export TEST_POSTGRES_CERTIFICATE="$folder/data/server.crt"
TEST_POSTGRES_URL="postgres://postgres@127.0.0.1:$port/postgres" "$@"
