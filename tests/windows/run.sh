#!/bin/bash
# Usage: run.sh ZIP [TEST...]
# Runs the unit tests and this folder's scripts under Wine, in a prefix of its own. The scripts get
# the unzipped programs in WINDOWS_BIN, and compare them with the native ones in LINUX_BIN.
set -euo pipefail

zip=$1
tests=("${@:2}")
((${#tests[@]} > 0)) || tests=(unit example jobs scripts partyedit)
: "${LINUX_BIN:?must name the folder of the Linux commands}"

work=$(mktemp -d)
export LC_ALL=C.UTF-8 WINEPREFIX=$work/wine WINEDEBUG=-all
# No offers of Mono or Gecko, no desktop menus, and no debugger to wait on a crash.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d'
unset DISPLAY WAYLAND_DISPLAY
trap 'wineserver --kill; wineserver --wait; rm -rf "$work"' EXIT

# Wine's services would otherwise start with the first test, and hold on to its pipes.
mkdir "$WINEPREFIX"
wineserver --persistent </dev/null &>"$work/log"
timeout 300 wineboot --init </dev/null &>"$work/log" || ! cat "$work/log"
# A console's first key would start the desktop, which takes ten seconds on a busy machine.
WINEDLLOVERRIDES="explorer.exe,$WINEDLLOVERRIDES"

unzip -q "$zip" -d "$work/Программы と tools"
WINDOWS_BIN=$(echo "$work"/*tools/*/bin)
export WINDOWS_BIN

# libtool keeps the real program in .libs, where it looks for the helper.
cp "$BUILD_DIR/cmd/host/rpgkit-host.exe" "$BUILD_DIR/tests/.libs"

status=0
for test in "${tests[@]}"; do
    command=(bash "$SOURCE_DIR/tests/windows/$test.sh")
    [[ $test != unit ]] || command=(wine "$BUILD_DIR/tests/.libs/unit.exe")
    started=$SECONDS
    if timeout 600 "${command[@]}" </dev/null &>"$work/log"; then
        echo "PASS: $test under Wine, in $((SECONDS - started)) s"
    else
        echo "FAIL: $test under Wine, with status $?"
        tail -n 100 "$work/log"
        status=1
    fi
done
exit "$status"
