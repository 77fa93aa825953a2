#!/bin/sh
# Usage: zip.sh INSTALLED LICENSES NAME.zip
# Packs an installed Windows build. STRIP and OBJDUMP name the cross tools.
set -eu

installed=$1 licenses=$2 zip=$3
source=$(dirname "$0")/..
root=${zip%.zip}
trap 'rm -rf "$root"' EXIT
rm -rf "$root"
mkdir -p "$root/lib" "$root/manual"

cp -R "$installed/bin" "$installed/include" "$source/samples" "$root"
cp -R "$licenses" "$root/licenses"
cp "$installed"/lib/*.dll.a "$root/lib"
cp "$source/windows/README.txt" "$source/NEWS.md" "$root"
chmod -R u+w "$root"
"$STRIP" "$root"/bin/*

# Wine would find a DLL of MinGW's that a user does not have.
imports=$("$OBJDUMP" -p "$root"/bin/*)
system='advapi32|bcrypt|kernel32|msvcrt|user32'
if echo "$imports" | grep 'DLL Name:' | grep -Eiv ": ($system|librpgkit-[0-9]+)\.dll$"; then
    echo "zip.sh: those are not known to come with Windows" >&2
    exit 1
fi

# Only references to our own pages become links.
links=
for page in "$installed"/share/man/*/*; do
    name=${page##*/}
    links="$links s/class=\"Xr\">${name%.*}(${name##*.})/href=\"$name.html\" &/g;"
done
for page in "$installed"/share/man/*/*; do
    html=$(mandoc -T html -I os=rpgkit "$page")
    printf '%s\n' "$html" | sed "$links" >"$root/manual/${page##*/}.html"
done

zip -q -r -X "$zip" "$root"
