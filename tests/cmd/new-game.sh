# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
# A save from nothing.
. "$SOURCE_DIR/tests/cmd/common.bash"
rm -r save

run 1 saveedit --new-game . -o new.rmmzsave
has "$err" "only the game's own scripts can make a whole save"

# shellcheck disable=SC2016
plugin Entry 'const { makeSavefileInfo } = DataManager;
DataManager.makeSavefileInfo = function () {
    return { ...makeSavefileInfo.call(this), purse: $gameParty.gold() };
};'
engine mz ParamTags Entry
run 1 saveedit --rules stock --new-game . --to-slot 1
has "$err" "stock rules do not run them"
run 0 saveedit -n --new-game . --to-slot 1
[[ ! -e save && ! -e new.rmmzsave ]] || fail "something was written"

run 0 saveedit --new-game . -o new.rmmzsave
run 0 saveinfo --json new.rmmzsave
json '[.rules, .format, .gold, .party[0].name]' '["game","mz",0,"Ada"]'
run 0 saveedit --new-game . -o again.rmmzsave
cmp new.rmmzsave again.rmmzsave

run 0 saveedit --new-game . --to-slot 3 'level Ada 20' 'gold 77'
run 0 saveinfo --json save/file3.rmmzsave
json '[.gold, .party[0].level]' '[77,20]'
run 0 saveconv --to json save/global.rmmzsave
json 'map(.purse)' '[null,null,null,77]'
run 0 savecheck save/file3.rmmzsave

plugin Elsewhere 'StorageManager.fileDirectoryPath = () => "/progress/";'
engine mz Elsewhere
run 1 saveedit --new-game . --to-slot 4
has "$err" "the game reads that slot from progress/file4.rmmzsave"

plugin NoEntry 'DataManager.makeSavefileInfo = () => { throw new Error("no leader"); };'
engine mz NoEntry
run 0 saveedit --new-game . --to-slot 5
run 0 saveconv --to json save/global.rmmzsave
json '.[5].playtime' '"00:00:00"'

plugin Broken 'Game_Party.prototype.setupStartingMembers = () => { throw new Error("no party"); };'
engine mz Broken
run 1 saveedit --new-game . --to-slot 4
has "$err" "no party"
[[ ! -e save/file4.rmmzsave ]] || fail "a slot was written"

rm -r save js
engine mv
run 0 saveedit --new-game . --to-slot 1 'gold 5'
run 0 saveinfo --json save/file1.rpgsave
json '[.rules, .format, .gold]' '["game","mv",5]'
