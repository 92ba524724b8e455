#!/usr/bin/env bash
# dpkg installs, upgrades and removes a package that has the server's scripts, beside a stand-in for systemctl.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/rig.sh"
command -v dpkg deb-systemd-invoke >/dev/null || skip "this is not a Debian system"

mount -t tmpfs tmpfs /run
mkdir -p /run/systemd/system database bin
[[ ! -e /usr/sbin/policy-rc.d ]] || mount --bind /bin/true /usr/sbin/policy-rc.d
printf '#!/bin/sh\necho "$*" >>%q\n' "$folder/systemctl.log" >bin/systemctl
chmod +x bin/systemctl
PATH=$folder/bin:$PATH

# make_package VERSION
make_package() {
    install -d -m 755 "$1/DEBIAN"
    install "$repository"/docker/debian/{postinst,prerm,postrm} "$1/DEBIAN"
    printf '%s\n' 'Package: gobblenet-server' "Version: $1" 'Architecture: all' 'Maintainer: -' 'Description: -' \
        >"$1/DEBIAN/control"
    dpkg-deb --root-owner-group --build "$1" "$1.deb" >/dev/null
}

# asks_of_the_service FLAGS...: runs dpkg, and prints what that had systemctl do to the service.
asks_of_the_service() {
    : >systemctl.log
    dpkg --admindir "$folder/database" --log dpkg.log "$@" >/dev/null
    grep -oP '\S+(?= gobblenet-server.service)' systemctl.log || echo nothing
}

make_package 1
make_package 2
check test "$(asks_of_the_service --install 1.deb)" = nothing
check test "$(asks_of_the_service --install 2.deb)" = try-restart
says 'daemon-reload' head -n 1 systemctl.log
check test "$(asks_of_the_service --remove gobblenet-server)" = stop
