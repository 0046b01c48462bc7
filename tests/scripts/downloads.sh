#!/usr/bin/env bash
# Usage: downloads.sh BUILD_FOLDER
# The downloads that need more than a Qt test has: TLS, a proxy, and a disk that fills up. All servers are on loopback.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
gpuready=$(realpath "$1")/bin/gpuready
if [[ ${2-} != inside ]]; then
  command -v python3 openssl >/dev/null || skip "no python3 or openssl"
  unshare --mount true 2>/dev/null || skip "no mount namespace"
  exec unshare --mount "$0" "$1" inside
fi

scratch=$(mktemp -d)
trap 'kill $(jobs -p); umount "$scratch/small"; rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir -p small mirror/cuda/redist top/lib
mount -t tmpfs -o size=4m tmpfs small
head -c 2000000 /dev/urandom >top/lib/libcudart.so.12
head -c 40000000 /dev/zero >top/lib/libcublas.so.12
tar -cJf mirror/cuda/redist/a.tar.xz top
printf '{"cuda_cudart": {"version": "12.4", "linux-x86_64": {"relative_path": "a.tar.xz", "size": "%s", "sha256": "%s"}}}' \
  "$(stat -c %s mirror/cuda/redist/a.tar.xz)" "$(sha256sum <mirror/cuda/redist/a.tar.xz | cut -c1-64)" >redistrib_12.4.1.json
"$gpuready" catalog . --output catalog.json >/dev/null
openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem 2>/dev/null

# Prints its plain port and its TLS port. The plain one also answers as a proxy, and TLS's /down redirects to it.
python3 -u - >ports 2>requests <<'PYTHON' &
import http.server, os, ssl, threading, time

class Handler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        while os.path.exists("hold"):
            open("held", "w").close()
            time.sleep(0.05)
        if self.path.startswith("/down/"):
            self.send_response(302)
            self.send_header("Location", f"http://127.0.0.1:{plain.server_port}{self.path[5:]}")
            return self.end_headers()
        if "locked.invalid" in self.path and self.headers["Proxy-Authorization"] != "Basic bWU6YTpi":
            self.send_response(407)
            self.send_header("Proxy-Authenticate", 'Basic realm="office"')
            self.send_header("Content-Length", "0")
            return self.end_headers()
        self.path = "/mirror" + self.path[self.path.find("/cuda/"):]
        super().do_GET()

plain, secure = (http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) for _ in range(2))
context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
context.load_cert_chain("cert.pem", "key.pem")
secure.socket = context.wrap_socket(secure.socket, server_side=True)
print(plain.server_port, secure.server_port)
threading.Thread(target=secure.serve_forever, daemon=True).start()
plain.serve_forever()
PYTHON
until read -r plain secure <ports && [[ -n $secure ]]; do sleep 0.1; done

# ends_in OUTCOME MIRROR [VARIABLE=VALUE...]: the outcome is "done" or an error's id.
ends_in() {
  local outcome=$1 mirror=$2 output
  shift 2
  rm -rf home
  mkdir home
  output=$(env -i HOME="$scratch/home" PATH=/usr/bin:/bin "$@" "$gpuready" install --for cuda==12.4 --catalog catalog.json \
    --mirror "$mirror" --accept-license --yes --no-selftest --json 2>&1) || true
  grep -qE "\"(id|outcome)\": \"$outcome\"" <<<"$output" || { echo "$output" && return 1; }
  [[ $outcome == "done" ]] || ! find home small -name 'libcu*' -o -name '*staging*' | grep .
}

expect "an unknown certificate is refused" ends_in download-failed "https://127.0.0.1:$secure"
mkdir certs
cp cert.pem certs/
openssl rehash certs
mount --bind certs /etc/ssl/certs
expect "HTTPS works with a trusted one" ends_in "done" "https://127.0.0.1:$secure"
expect "a redirect down to HTTP is refused" ends_in download-failed "https://127.0.0.1:$secure/down"
expect "the system's proxy is used" ends_in "done" http://mirror.invalid http_proxy="http://127.0.0.1:$plain"
locked=(http://locked.invalid http_proxy="http://127.0.0.1:$plain")
expect "a proxy that wants a login is named" ends_in proxy-needs-login "${locked[@]}"
expect "so is one that refuses it" ends_in proxy-needs-login "${locked[@]}" GPUREADY_PROXY_LOGIN=me:wrong
expect "and the right one gets through" ends_in "done" "${locked[@]}" GPUREADY_PROXY_LOGIN=me:a:b
expect "too little space is refused at once" ends_in not-enough-space "http://127.0.0.1:$plain" XDG_DATA_HOME="$scratch/small"
mount -o remount,size=12m small
expect "a disk that fills up anyway is named" ends_in disk-full "http://127.0.0.1:$plain" XDG_DATA_HOME="$scratch/small"

# The server holds its answer back until the hang-up has come.
survives_a_hang_up() {
  touch hold
  ends_in "done" "http://127.0.0.1:$plain" nohup &
  until [[ -e held ]]; do sleep 0.05; done
  pkill -HUP -f "^$gpuready install .*:$plain "
  rm hold
  wait $!
}
expect "under nohup an install outlives its terminal" survives_a_hang_up
