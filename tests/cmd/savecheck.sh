# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

run 0 savecheck --fail-on note save save-mv save1.json
same "$out" "Nothing wrong in 4 files"
run 0 savecheck - <save1.json
has "$err" "--data"
run 2 savecheck --json nothing save
json .summary.files 2

jq -c '.party._actors += [40, 41] | .party._gold = "1250" | .actors._data[1]._skills += [99]' \
    save1.json >broken.json
run 0 saveconv --to mz broken.json -o save/file1.rmmzsave
cp save/file1.rmmzsave before
run 1 savecheck --json save
json .summary '{"errors":3,"warnings":1,"notes":0,"files":2}'
json '.findings[-1] | [.file, .pointer, .fix]' \
    '["save/file1.rmmzsave","/party/_gold","set /party/_gold 1250"]'

run 1 savecheck --fix -n save
has "$out" "would fix: actor 41"
cmp before save/file1.rmmzsave

# The database must be shown to be the save's.
run 1 savecheck --fix broken.json
has "$err" "--data"
has "$out" "3 errors"
cp data/System.json system
jq -c '.gameTitle = "Another"' system >data/System.json
run 1 savecheck --fix save
cmp before save/file1.rmmzsave
mv system data/System.json

run 0 savecheck --fix save
has "$out" "    leave 41"
has "$out" "1 warning in 2 files"
run 1 savecheck --fail-on warning save
run 0 saveedit --undo save/file1.rmmzsave
cmp before save/file1.rmmzsave
run 0 savecheck --fix --json --data data broken.json
json '.fixed | length' 3
same "$(jq -c '.party | [._actors, ._gold]' broken.json)" '[[1,2,3,4],1250]'

cp save/file2.rmmzsave save/file7.rmmzsave
run 0 savecheck save/file7.rmmzsave
has "$out" "no entry for slot 7"

run 0 saveconv --to json save/file2.rmmzsave -o save/file2.rmmzsave
run 1 savecheck save/file2.rmmzsave
has "$out" "stored as json and global.rmmzsave as mz"
cp save-mv/file1.rpgsave save-mv/global.rpgsave
run 1 savecheck --fail-on warning save-mv
has "$out" "global.rpgsave cannot be read"
for edit in 'unset /player/_followers' 'set /map/_interpreter null'; do
    run 1 saveedit save1.json "$edit"
    has "$err" "would break the save"
done

for ending in $'\n' $'\r\n'; do
    cp bugfables/save0.dat ended.dat
    printf %s "$ending" >>ended.dat
    run 0 savecheck --fix ended.dat
    has "$out" "a line end was added"
    cmp ended.dat bugfables/save0.dat
done

# Forms that can be read, but not by the engine.
cp -R "$SOURCE_DIR/samples" "$scratch/fresh"
chmod -R u+w "$scratch/fresh"
cd "$scratch/fresh"
slot=save/file1.rmmzsave
cp $slot clean
printf '\xef\xbb\xbf' | cat - clean >$slot
run 1 savecheck $slot
has "$out" "byte order mark"
iconv -f UTF-8 -t ISO-8859-1 clean >$slot
run 1 savecheck $slot
has "$out" "plain zlib"
run 0 saveconv --to mz $slot -o $slot
run 0 savecheck $slot

# A class that the engine lacks is a fault only where no plugin could add it.
jq -c '.timer["@"] = "Game_Clock" | .variables._data[1] = {"@": "Quest"}' save1.json >classes.json
mkdir -p js
plugin() { echo "var \$plugins = [{\"name\":\"Quests\",\"status\":$1}];" >js/plugins.js; }
plugin true
run 0 savecheck classes.json
plugin false
run 1 savecheck --json classes.json
json '[.findings[] | [.rule, .pointer]] | sort' \
    '[["lost-class","/timer"],["lost-class","/variables/_data/1"]]'

# A dry run leaves the errors in the file, and says so.
jq -c '.timer["@"] = "Game_Clock"' save1.json >clock.json
run 1 savecheck --fix -n --data . clock.json
same "${out##*$'\n'}" "--fix would repair 1 error; nothing was written"
lacks "$out" "Nothing wrong"
run 1 savecheck --fix -n --format github --data . clock.json
has "$out" "::error"
