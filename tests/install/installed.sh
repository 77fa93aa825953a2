# What make install leaves is enough to run the commands, and to build a program.
# shellcheck shell=bash source-path=SCRIPTDIR source=../cmd/common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

root=$scratch/root
run 0 "$MAKE" -C "$BUILD_DIR" install DESTDIR="$root"
export LD_LIBRARY_PATH=$root$LIBDIR PKG_CONFIG_PATH=$root$LIBDIR/pkgconfig:${PKG_CONFIG_PATH-}
PATH=$root$BINDIR:$PATH

run 0 saveinfo --json save1.json
json .gold 1250
run 0 dbcheck data/

read -ra c <<<"$CC $CFLAGS -std=c11 -Wall -Wextra -Wpedantic -Werror"
read -ra cxx <<<"c++ $CFLAGS -x c++ -Wall -Wextra -Wpedantic -Werror"
moved=(--define-variable=libdir="$root$LIBDIR" --define-variable=includedir="$root$INCLUDEDIR")
read -ra includes <<<"$(pkg-config "${moved[@]}" --cflags rpgkit)"
read -ra libraries <<<"$(pkg-config "${moved[@]}" --libs rpgkit)"

for header in "$SOURCE_DIR"/lib/rpgkit/*.h; do
    echo "#include <rpgkit/${header##*/}>" >alone.c
    run 0 "${c[@]}" "${includes[@]}" -fsyntax-only alone.c
    run 0 "${cxx[@]}" "${includes[@]}" -fsyntax-only alone.c
done

# try_example COMPILER...
try_example() {
    run 0 "$@" "${includes[@]}" example.c "${libraries[@]}" -o example
    run 0 ./example data save1.json
    has "$out" 'level  9 Bram'
    has "$out" 'gold: 1250 -> 1750'
}
try_example "${c[@]}"
# A sanitized library needs the runtime of the compiler that built it.
if [[ $CFLAGS != *-fsanitize* ]]; then
    try_example "${cxx[@]}"
    run 0 python3 example.py data save1.json
    has "$out" 'Ada: level 11, ATK '
    has "$out" "weapon 1 costs $(jq '.[1].price' data/Weapons.json)"
fi

sed -n '/^#include/,/^}/{ s/\\e/\\/g; p; }' "$SOURCE_DIR/man/librpgkit.3" >guide.c
run 0 "${c[@]}" "${includes[@]}" guide.c "${libraries[@]}" -o guide
run 0 ./guide
same "$out" "level 12, $(saveinfo --json save1.json | jq '.party[0].params.mhp') HP"

# The library finds its helper, though it is not where it was configured to be.
cat "$SOURCE_DIR/samples/save1.json" >save1.json
engine mz ParamTags
run 0 saveinfo --json save1.json
json '[.rules, .party[0].params.atk]' '["game",62]'

run 0 "$MAKE" -C "$BUILD_DIR" uninstall DESTDIR="$root"
same "$(find "$root" ! -type d)" ''
