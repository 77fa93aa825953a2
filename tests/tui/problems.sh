#!/bin/bash
# The Problems and Changes views.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

start save/file1.rmmzsave
view Problems
shows 'Nothing wrong'
view Changes
shows 'Nothing to save'
edit 'gold 5'
edit 'item 1 +1'
shows 'will write 2 changes' '^[ >] gold: 1250 -> 5'
press s
shows 'Nothing to save'
edit 'gold 6'
shows '> gold: 5 -> 6'
edit 'gold 5'
shows 'cancel out'
press u u q
ends 0
same "$(saveinfo --get /party/_gold save/file1.rmmzsave)" 5

jq -c '.party._actors += [40] | .party._gold = "1250" | .actors._data[1]._skills += [99]' \
    save1.json >broken.json
saveconv --to mz broken.json -o save/file1.rmmzsave

# Nothing ties this file to the database, so the first fix asks.
start broken.json
view Problems
shows '2 errors, 1 warning' '> error +actor 40.* fixable' 'Remedy +[A-Z]' 'Fix +leave 40'
press f
shows 'The right game'
press n
hides 'The right game'
hides modified
press f y
shows '1 error, 1 warning'
press u
shows '2 errors, 1 warning'
press f f
shows '─ 1 warning'
save_and_quit
holds '[.party._gold, (.party._actors | index(40)), (.actors._data[1]._skills[-1])]' \
    '[1250,null,99]' broken.json

start save/file1.rmmzsave
view Problems
press Enter
shows '1 error, 1 warning'
save_and_quit
lacks "$(saveinfo --get /party/_actors save/file1.rmmzsave)" 40
