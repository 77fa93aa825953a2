# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
# A game's regular expressions behave as they do in a browser.
. "$SOURCE_DIR/tests/cmd/common.bash"

plugin RegExps "$(<"$SOURCE_DIR/tests/cmd/regexp.js")"
engine mz RegExps
run 0 saveinfo --json save/file1.rmmzsave
json '[.party[].name] | unique' '["all right"]'
