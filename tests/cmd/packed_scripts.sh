# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
# A packed game's scripts run as they do from its folder.
. "$SOURCE_DIR/tests/cmd/common.bash"

engine mz ParamTags
tar cf ../package.nw index.html js data
run 0 dbinfo --json ../package.nw troop 'Two Bats'
# The plugin adds 30 to a bat's agility of 24.
json '[.rules, .members[0].params.agi]' '["game",54]'
