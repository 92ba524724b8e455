#!/usr/bin/env bash
# A real Caddy, set up as the manual says, puts the server behind HTTPS.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/rig.sh"
command -v caddy >/dev/null || skip "Caddy is not installed"

export XDG_CONFIG_HOME=$folder
{
    printf '%s\n' '{' 'local_certs' 'skip_install_trust' 'admin off' '}'
    example operators/web-hosting caddyfile
} >Caddyfile
caddy run >caddy.log 2>&1 &
ip address add 203.0.113.1/32 dev lo
authority=$HOME/.local/share/caddy/pki/authorities/local/root.crt
get() { curl --silent --include --cacert "$authority" --resolve game.example.org:443:203.0.113.1 "$@"; }

# Without being named, the proxy would make the whole internet look like this machine.
start_server --private-only
eventually get https://game.example.org/
says 'name it with --trusted-proxy' get https://game.example.org/
says 'through a proxy at 127.0.0.1' cat server.log
stop_server

start_server --trusted-proxy 127.0.0.1 --web-link https://game.example.org
says '<title>Gobblenet' get https://game.example.org/
says 403 get https://game.example.org/play --header 'Origin: https://elsewhere.example'

# The bot speaks no TLS, and names its server by address, so a tunnel does both for it. It also tries to pass for a local.
cat >tunnel <<END
#!/usr/bin/env bash
{
    sed --unbuffered -e 's|^Host: .*|Host: game.example.org\r\nX-Forwarded-For: 127.0.0.1\r|' -e '/^\r$/q'
    cat
} | socat - OPENSSL:203.0.113.1:443,cafile=$authority,snihost=game.example.org,commonname=game.example.org
END
socat TCP-LISTEN:8080,bind=127.0.0.1,reuseaddr,fork 'EXEC:bash tunnel' >tunnel.log 2>&1 &
gobblenet-bot --connect 127.0.0.1:8080 --websocket --name Phone --seconds 250 >Phone.log 2>&1 &
phone=$!
eventually grep 'match [0-9]* started' server.log
says 'Banned 203.0.113.1' gobblenet-ctl ban Phone --address
ends_badly "$phone" Phone banned
stop_server
