#!/usr/bin/env bash
# A password arrives as it was written, or the server does not start.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/../rig.sh"

refuses '--password is empty' timeout 60 gobblenet-server --password= --private-only
refuses '--password has no value' timeout 60 gobblenet-server --password --private-only
refuses '--name has no value' timeout 60 gobblenet-server --name --password=secret
refuses 'GOBBLENET_PASSWORD is empty' env GOBBLENET_PASSWORD= timeout 60 gobblenet-server
refuses 'empty' gobblenet-bot --connect 127.0.0.1 --password= --json
refuses '--reason has no value' gobblenet-ctl ban 192.0.2.1 --reason --address

# needs_password PASSWORD [FLAGS]
needs_password() {
    start_server "${@:2}"
    says 'with the password' cat server.log
    joins 127.0.0.1 --password="$1"
    stop_server
}
needs_password --dashes --password=--dashes

# The manual's line.
# shellcheck disable=SC2016 # The dollar is part of the password.
awkward='"$ecret'\'' # \n %i é'
line=$(grep -m 1 -o 'echo "GOBBLENET_PASSWORD_BASE64=[^"]*"' "$repository/docs/operators/hosting.md")
variable=$(bash -c "$line" <<<"$awkward")
check grep -qxE '[A-Z0-9_]+=[A-Za-z0-9+/=]+' <<<"$variable"
(export "${variable?}" && needs_password "$awkward")

compose=(docker-compose)
command -v docker-compose >/dev/null || compose=(docker compose)
if ! "${compose[@]}" version >/dev/null 2>&1; then
    echo "Compose is not installed, so its files were not tried."
    exit
fi
mkdir docker
cp "$repository"/docker/compose*.yaml docker

# under_compose FILE PASSWORD: with the variables that Compose gives the container, which it prints with each $ doubled.
under_compose() (
    "${compose[@]}" -f "docker/$1" config --format json 2>/dev/null >config.json
    check json_is '.services.server.container_name == "gobblenet"' cat config.json
    mapfile -t variables < <(jq -r '.services.server.environment | to_entries[] | select(.value) | "\(.key)=\(.value)"' config.json)
    unset GOBBLENET_PASSWORD
    export "${variables[@]//\$\$/\$}"
    needs_password "$2"
)
GOBBLENET_PASSWORD='from the shell' under_compose compose.yaml 'from the shell'
echo "$variable" >docker/.env
under_compose compose.yaml "$awkward"
echo "GOBBLENET_PASSWORD=\$ecret" >docker/.env
under_compose compose.lan.yaml "\$ecret"
echo 'GOBBLENET_PASSWORD=we are #1' >docker/.env
under_compose compose.yaml 'we are #1'
