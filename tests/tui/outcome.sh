#!/bin/bash
# Going ahead after a refusal, and a long list of changes.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

start save1.json
edit 'item 1 500'
shows 'Refused: .*99' 'Press !'
press '!'
shows 'Go ahead anyway\?'
press n
hides 'Go ahead anyway'
hides 'modified'
edit 'item 1 600'
press '!' y
shows 'Potion.*600'
# Force was for that edit alone, and the offer ends with the next key.
edit 'item 2 700'
shows 'Refused: .*99'
press j '!'
save_and_quit
holds '.party._items | [.["1"], .["2"] < 100]' '[600,true]'

cp "$SOURCE_DIR/samples/save1.json" .
start save1.json
resize 80 14
edits=$'item all 77\nweapon all 77\narmor all 77\ngold 4321'
changes=$(saveedit -o expected.json save1.json "$edits")
press :
paste_text "$edits"
press Enter
shows 'What changed' '^ [0-9]+ changes' 'Space more'
seen=$(screen)
screen_is_not() { [[ $(screen) != "$1" ]]; }
while on_screen 'Space more'; do
    page=$(screen)
    press Space
    soon screen_is_not "$page"
    seen+=$'\n'$(screen)
done
while read -r change; do
    has "$seen" "$change"
done <<<"$(grep -e " -> " <<<"$changes" || echo "no change was listed")"
press u
shows 'Undone'
hides 'What changed'
press q
ends 0
