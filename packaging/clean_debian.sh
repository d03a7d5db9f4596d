#!/usr/bin/env bash
# Install the package in a Debian root with no Python, work its window from the keyboard, and remove it.
#
#   sudo packaging/clean_debian.sh PACKAGE.deb GROUND_TRUTH [EARLIER.deb]
#
# GROUND_TRUTH is a folder of PAGE or ALTO files with their scans, with 60 lines on three pages or more. With an earlier
# package, that one is used first and then upgraded. The root is made in $ROOT, or used if it is there.
# It needs debootstrap, Xvfb and xdotool, and leaves a screenshot in the root.
set -euo pipefail
package=$(realpath "$1") truth=$(realpath "$2") earlier=${3:-} root=${ROOT:-$(mktemp -d)}
sample=$(dirname "$(realpath "$0")")/../resources/sample home=$root/home/teacher
export DISPLAY=:77

inside() { chroot "$root" env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"; }
teacher() { inside runuser -u teacher -- env -C /home/teacher HOME=/home/teacher LANG=C.UTF-8 DISPLAY=$DISPLAY "$@"; }
query() { python3 -c 'import sqlite3, sys; sys.exit(sqlite3.connect(sys.argv[1], uri=True).execute(sys.argv[2]).fetchone()[0] != 1)' "file:$project?mode=ro" "$1"; }
exists() { [ -n "$(find "$home" -path "$1" -size +0 -print -quit)" ]; }
await() {
    for _ in $(seq 600); do
        "${@:2}" 2>/dev/null && echo "ok: $1" && return
        sleep 0.5
    done
    echo "FAILED: $1" && exit 1
}
focus() { sleep 2 && xdotool search --sync --onlyvisible --name "$1" windowfocus --sync; }
keys() { xdotool key --delay 400 "$@"; }
quit() { focus "– htrdesk" && keys ctrl+q && wait $window; }
put_in() {
    cp "$1" "$root/tmp/htrdesk.deb"
    inside apt-get install -qq --yes --reinstall --no-install-recommends /tmp/htrdesk.deb libglib2.0-bin shared-mime-info desktop-file-utils >/dev/null
}

[ -d "$root/usr" ] || debootstrap --variant=minbase stable "$root"
chmod 755 "$root"
mkdir -p "$root/tmp/.X11-unix" "$root/tmp/screen"
mount -t proc proc "$root/proc"
mount -t sysfs -o ro sysfs "$root/sys"
Xvfb $DISPLAY -screen 0 1366x768x24 -ac -fbdir "$root/tmp/screen" &
trap 'cp "$root/tmp/screen/Xvfb_screen0" "$root/screenshot.xwd"; jobs -p | xargs -r kill; umount -l "$root/proc" "$root/sys"' EXIT

inside apt-get update -qq
inside sh -c '! id teacher >/dev/null 2>&1 || userdel --remove teacher' # A used root holds the last run's work.
inside useradd --create-home teacher
cp -r "$truth" "$home/truth" && cp "$sample/Sample page.jpg" "$home/scan.jpg" && inside chown -R teacher /home/teacher
put_in "${earlier:-$package}"
inside sh -c '! ls /usr/bin/python* 2>/dev/null'
echo "ok: installed, with no Python"

project=$home/work.htrdesk
teacher htrdesk --project work.htrdesk scan.jpg &
window=$!
await "the window reads the page" query "SELECT count(*) > 15 FROM readings"
focus "– htrdesk"
keys Return Return Return Return
await "the writer is tuned on four lines" query "SELECT count(*) > 0 FROM tunings"
quit
[ -z "$earlier" ] || put_in "$package"

teacher htrdesk &
window=$!
await "the settings open that project, with its text" query "SELECT count(*) = 4 FROM lines, revision WHERE accepted"
focus "– htrdesk"
keys ctrl+5
await "a name is tagged" query "SELECT count(*) = 1 FROM lines WHERE spans LIKE '%person%'"
keys ctrl+shift+b && focus "Class lists"
xdotool type 7B && keys Tab && xdotool type "Helen Martin" && keys Tab Tab space
focus "Who wrote" && sleep 3 && keys h Return
await "the sheet is a pupil's" query "SELECT count(*) = 1 FROM assignments WHERE confirmed"
focus "– htrdesk" && keys ctrl+shift+e && focus "Marking copies" && keys Down alt+n Return
await "an anonymous marking copy is made" exists "*/01.pdf"
quit

teacher htrdesk hand-out work.htrdesk --to volunteer --pages 1 --output post
project="$home/post/work for volunteer.htrdesk"
teacher gio open "post/work for volunteer.htrdesk"
focus "volunteer – htrdesk" && sleep 3 && keys Return ctrl+q
await "a handout opens as by a double-click" query "SELECT count(*) = 1 FROM lines WHERE checked_by = 'volunteer'"
teacher htrdesk merge work.htrdesk "post/work for volunteer.htrdesk"
for format in txt docx pdf page alto tei csv xlsx json html; do
    teacher htrdesk export work.htrdesk --format $format --output out/$format
    await "export as $format" exists "*/out/$format/*.*"
done

project=$home/archive.htrdesk
teacher htrdesk --project archive.htrdesk truth &
window=$!
await "ground truth is added" query "SELECT count(*) > 60 FROM lines WHERE accepted"
focus "– htrdesk" && sleep 20 && keys ctrl+period alt+f i
focus "Train a model" && keys alt+m ctrl+a 1 Return
await "the window trains a model" exists "*/models/archive/standard.safetensors"
focus "Train a model" && keys Escape && quit

before=$(sha256sum "$home/work.htrdesk")
inside apt-get purge -qq --yes htrdesk >/dev/null
[ ! -e "$root/opt/htrdesk" ]
[ "$before" = "$(sha256sum "$home/work.htrdesk")" ]
echo "ok: removed, and the project is untouched. The root is $root"
