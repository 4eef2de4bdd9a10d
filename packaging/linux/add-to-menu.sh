#!/bin/sh
# Puts pacnet in this user's menu, and lets it open .pacnet files and pacnet:// links.
#
#   add-to-menu.sh [PROGRAM]    PROGRAM is the bundle or checkout that this script is in, unless given
#   add-to-menu.sh --remove
set -eu

here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/pacnet.desktop
mime=$data/mime/packages/pacnet.xml
icon=$data/icons/hicolor/scalable/apps/pacnet.svg

if [ -f "$here/pacnet.svg" ]; then
    program=${here%/*}/pacnet picture=$here/pacnet.svg
else
    program=${here%/*/*}/run.py picture=${here%/*/*}/resources/pacnet_resources/icons/pacnet.svg
fi

if [ "${1:-}" = --remove ]; then
    rm -f "$entry" "$mime" "$icon"
    done="pacnet is out of your menu."
else
    found=$(command -v "${1:-$program}") && [ -x "$found" ] || {
        echo "There is no program ${1:-$program}." >&2
        exit 1
    }
    # Exec is unescaped twice: as a string of the file, then as a quoted argument.
    quoted=$(realpath -s "$found" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    mkdir -p "${entry%/*}" "${mime%/*}" "${icon%/*}"
    { grep -v '^Exec=' "$here/pacnet.desktop"; printf 'Exec="%s" --desktop %%u\n' "$quoted"; } >"$entry"
    cp "$here/pacnet.xml" "$mime"
    cp "$picture" "$icon"
    done="pacnet is in your menu."
fi

# A desktop that lacks these tools has no such caches.
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime" 2>/dev/null || true; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database -q "$data/applications" || true; fi
echo "$done"
