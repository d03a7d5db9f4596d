#!/usr/bin/env bash
# Install the package in a Debian root with no Python, use it as a teacher would, remove it, and check the project.
#
#   sudo packaging/clean_debian.sh PACKAGE.deb SCAN [TYPED.txt]
#
# The scan needs five lines or more. TYPED.txt holds the true text of the first four; without it the readings are
# accepted. The root is made in $ROOT, or used if it is there, and a screenshot is left in it.
set -euo pipefail
package=$(realpath "$1") scan=$(realpath "$2") typed=${3:-/dev/null} root=${ROOT:-$(mktemp -d)}
export DISPLAY=:77

inside() { chroot "$root" env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"; }
teacher() { inside runuser -u teacher -- env -C /home/teacher HOME=/home/teacher LANG=C.UTF-8 DISPLAY=$DISPLAY "$@"; }
query() { python3 -c 'import sqlite3, sys; print(sqlite3.connect(sys.argv[1], uri=True).execute(sys.argv[2]).fetchone()[0])' "file:$project?mode=ro" "$1"; }
await() {
    for _ in $(seq 240); do
        [ "$(query "$2" 2>/dev/null)" = 1 ] && echo "ok: $1" && return
        sleep 0.5
    done
    echo "FAILED: $1" && exit 1
}

[ -d "$root/usr" ] || debootstrap --variant=minbase stable "$root"
chmod 755 "$root"
mkdir -p "$root/tmp/.X11-unix" "$root/tmp/screen"
mount -t proc proc "$root/proc"
mount -t sysfs -o ro sysfs "$root/sys"
Xvfb $DISPLAY -screen 0 1280x720x24 -ac -fbdir "$root/tmp/screen" &
trap 'jobs -p | xargs -r kill; umount -l "$root/proc" "$root/sys"' EXIT

cp "$package" "$root/tmp/htrdesk.deb"
inside apt-get update -qq
inside apt-get install -qq --yes --no-install-recommends /tmp/htrdesk.deb >/dev/null
inside sh -c '! ls /usr/bin/python* 2>/dev/null'
echo "ok: installed, with no Python"
inside sh -c '! id teacher >/dev/null 2>&1 || userdel --remove teacher' # A used root holds the last run's project.
inside useradd --create-home teacher
install -m 644 "$scan" "$root/home/teacher/scan"
project="$root/home/teacher/.local/share/htrdesk/My pages.htrdesk"

teacher htrdesk scan &
window=$!
await "the window reads the page" "SELECT count(*) >= 5 FROM readings"
sleep 2
xdotool search --onlyvisible --name htrdesk windowfocus --sync
for number in 1 2 3 4; do
    text=$(sed -n "${number}p" "$typed")
    [ -z "$text" ] || { xdotool key ctrl+a && xdotool type --delay 25 -- "$text"; }
    xdotool key Return sleep 0.5
done
await "four lines are typed" "SELECT count(*) = 4 FROM lines WHERE accepted"
await "the writer is tuned" "SELECT count(*) > 0 FROM tunings WHERE length(weights)"
sleep 2
cp "$root/tmp/screen/Xvfb_screen0" "$root/screenshot.xwd"
xdotool key ctrl+q
wait $window

for format in txt docx pdf page alto tei csv json; do
    teacher htrdesk export "${project#"$root"}" --format $format --output $format
    [ -n "$(find "$root/home/teacher/$format" -type f -size +100c)" ]
    echo "ok: export as $format"
done

before=$(sha256sum "$project")
inside apt-get purge -qq --yes htrdesk >/dev/null
[ ! -e "$root/opt/htrdesk" ]
[ "$before" = "$(sha256sum "$project")" ]
echo "ok: removed, and the project is untouched. The root is $root"
