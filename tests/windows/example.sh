# shellcheck shell=bash source-path=SCRIPTDIR source=../cmd/common.bash
# The zip's headers, import library and manual serve as its README.txt says.
. "$SOURCE_DIR/tests/cmd/common.bash"

root=$WINDOWS_BIN/..
x86_64-w64-mingw32-gcc-posix -Wall -Werror "$root/samples/example.c" -I"$root/include" \
    -L"$root/lib" -lrpgkit -o example.exe
cp "$WINDOWS_BIN"/*.dll .
run 0 wine example.exe data save1.json
has "$out" 'level 10 Ada'

for program in "$LINUX_BIN"/{db,save,party}*; do
    name=${program##*/}
    run 0 wine "$WINDOWS_BIN/$name.exe" --version
    same "$out" "$("$program" --version)"
    has "$(cat "$root"/manual/rpgkit.7.html)" "href=\"$name.1.html\""
    has "$(<"$root/manual/$name.1.html")" SYNOPSIS
done
