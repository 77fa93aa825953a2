#!/bin/bash
# The Raw view.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

go_to() {
    type_text "g$1"
    press Enter
}
answer() {
    press C-u
    type_text "$1"
    press Enter
}

jq -c '.system.mod = {"a/b~": 1, "say \"hi\" now": "x", "two\nlines": true, "": 4, list: [5, 6]}' \
    save1.json >plugin.json
start plugin.json
view Raw
shows '> \+ system +\{[0-9]+\} Game_System' '^ +/system$'
hides '_gold +1250'
go_to /nothing
shows 'There is nothing at /nothing'
go_to party/_gold
shows '> +_gold +1250' '^ +/party/_gold$'
press Enter
shows 'Value: 1250'
press End 0 Enter
shows '> +_gold +12500'
press u
shows '> +_gold +1250$'
press c
shows '> \+ party'

go_to /system/mod/a~1b~0
shows '> +a/b~ +1'
press Enter
answer 2
press j Enter
shows 'Value: "x"'
answer plain
shows 'Refused: not JSON' 'Value: plain'
answer '"灯 y"'
press j
shows '^ +/system/mod/two~nlines$'
press Enter
answer false
press j x
hides '"" +4'
press a
answer 7
shows '> +2 +7' '- list +\[3\]'
press k x
shows '> +1 +7'
press Left Left Left a
answer list
shows 'is there already'
press Left a
answer 'new/ key'
answer '{"deep":[1]}'
shows '> +\+ new/ key +\{1\} deep'
press c
type_text '/灯 Y'
press Enter
shows '> +/system/mod/say "hi" now +"灯 y"' '1 of 1'
press Enter
shows '> +say "hi" now +"灯 y"' '- mod'
save_and_quit
holds .system.mod \
    '{"a/b~":2,"say \"hi\" now":"灯 y","two\nlines":false,"list":[5,7],"new/ key":{"deep":[1]}}' \
    plugin.json
holds .party._gold 1250 plugin.json

# A cycle unfolds as far as it is asked to, and a change through it reaches the one object.
jq -c '.["@c"] = 1 | .system["@c"] = 2 | .system.n = 1 | .system.self = {"@r": 2}' \
    save1.json >cycle.json
start cycle.json
view Raw
go_to /system/self/self/self
shows '> +\+ self +-> \{' 'shared with another place'
hides '@c'
go_to /system/self/self/n
press Enter
answer 9
save_and_quit
holds '.system | [.n, .self]' '[9,{"@r":2}]' cycle.json
