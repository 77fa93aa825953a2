# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

command -v node >/dev/null || exit 77
mock=(node "$SOURCE_DIR/tests/cmd/browser.js" "$SOURCE_DIR/man/rpgkit-recipes.7")
run 0 "${mock[@]}" mv save-mv/file1.rpgsave
same "$out" 4321
run 0 "${mock[@]}" mz save/file1.rmmzsave
same "$out" 4321
