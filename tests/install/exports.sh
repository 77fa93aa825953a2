# The library exports what exports.txt lists, and each function is documented.
# shellcheck shell=bash source-path=SCRIPTDIR source=../cmd/common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

exports=$SOURCE_DIR/tests/install/exports.txt
library=$BUILD_DIR/lib/.libs/librpgkit.so
[[ -f $library ]] || exit 77 # Only ELF shared libraries are read.

# Names that start with an underscore are the toolchain's, and mangle_path is gcov's.
nm -D --defined-only "$library" | awk '$3 !~ /^(_|mangle_path$)/ { print $3 }' | LC_ALL=C sort |
    diff "$exports" -

awk '/^RPG_API/ && before ~ /\*\/$/ && match($0, /rpg_[a-z_]*\(/) {
         print substr($0, RSTART, RLENGTH - 1)
     }
     { before = $0 }' "$SOURCE_DIR"/lib/rpgkit/*.h | LC_ALL=C sort | diff "$exports" - ||
    fail "each of those needs a declaration with a comment above it"

for header in "$SOURCE_DIR"/lib/rpgkit/*.h; do
    grep -qF "rpgkit/${header##*/}" "$SOURCE_DIR/man/librpgkit.3" || fail "librpgkit.3 omits $header"
done
