# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

run 0 dbinfo data event Reedwick Carpenter
has "$out" $'Page 3, action button\n  needs variable 1 Planks found >= 3\n'
has "$out" '   6 Control Switches: #14 "Bridge fixed" = ON'
run 2 dbinfo data event 1 99
run 2 dbinfo data event 1 Nobody

# Each line is a code, an indent, the parameters, and the words that they should give.
cat >commands.txt <<'END'
111|0|[1,1,1,1,5]|Conditional Branch: {#1 "Planks found"} != {#1 "Planks found"}
121|1|[14,15,1]|Control Switches: #14 "Bridge fixed" .. #15 "Beacon lit" = OFF
0|1|[]|End
412|0|[]|End of Branch
122|0|[1,1,1,3,5,4,1]|Control Variables: #1 "Planks found" += Map Y of Event #4 "Carpenter"
126|0|[999,1,0,2]|Change Items: #999 (missing) - 2
302|0|[0,10,1,75,true]|Shop Processing: Item #10 "Cedar Plank", price 75 (purchase only)
605|0|[0,10,0,75]|: Item #10 "Cedar Plank"
311|0|[0,0,1,0,5,true]|Change HP: Entire Party, - 5 (allow knockout)
335|0|[0]|Enemy Appear: Enemy #1
205|0|[-1,{"list":[{"code":1},{"code":0}],"wait":true}]|Set Movement Route: Player (wait)
505|0|[{"code":1}]|: Move Down
205|0|[0,{"list":[{"code":15,"parameters":[1]},{"code":0}]}]|Set Movement Route: This Event [Wait: 1 frame]
111|0|[77,1]|Conditional Branch: [77,1]
117|0|["two"]|Common Event: "two"
230|0|null|Wait: null
121|0|[]|Control Switches: ? = ?
999|0|[1]|Unknown: {"code":999,"indent":0,"parameters":[1]}
END
cp -r data old
jq -c --rawfile rows commands.txt '.events[4].pages[0].list = [
    ($rows | split("\n")[] | select(. != "") | split("|")[:3] | map(fromjson)), [0, 0, []]
    | {code: .[0], indent: .[1], parameters: .[2]}]' old/Map001.json >data/Map001.json
run 0 dbinfo --json data event 1 4
jq -r '.pages[0].commands[].text' <<<"$out" | diff - <(cut -d'|' -f4 commands.txt)
run 0 dbinfo data event 1 4
has "$out" $'\n   2   Control Switches: #14 "Bridge fixed" .. #15 "Beacon lit" = OFF\n   4 End of Branch'
run 1 dbdiff --commands old data
has "$out" 'Map Y of Event #4 "Carpenter"'

# A game's text cannot drive the terminal.
jq -c '.[1].list = [{code: 401, indent: 0, parameters: ["a\u001b[2Jb"]}]' old/CommonEvents.json \
    >data/CommonEvents.json
run 0 dbinfo data show common-event 1
has "$out" '[2Jb'
lacks "$out" $'\e'

# A finding shows the command that it is about.
run 1 dbcheck "$SOURCE_DIR/samples/broken/data"
has "$out" $'[missing-map]\n    | Transfer Player: #9 (missing) (22,5)'

# A page's own route, and what starts a common event.
jq -c '.events[4].pages[0] += {moveType: 3, moveRoute: {list: [{code: 1}, {code: 15, parameters: [9]}, {code: 0}]}}' \
    old/Map001.json >data/Map001.json
run 0 dbinfo --json data event 1 4
json '.pages[0].route' '["Move Down","Wait: 9 frames"]'
jq -c '.[1] += {trigger: 2, switchId: 14}' old/CommonEvents.json >data/CommonEvents.json
run 0 dbinfo --json data show common-event 1
json '.pages[0].conditions | map(.text)' '["Bridge fixed (#14) is on"]'
