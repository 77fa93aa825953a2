# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

jq -c '.events[1].pages[0].list = ([
    [111, 0, [4, 1, 1, "Ada"]], [101, 1, ["", 0, 0, 2, "Guard"]], [401, 1, ["Pay \\V[3] \\G,"]],
    [401, 1, ["friend."]], [101, 1, ["", 0, 0, 2, ""]], [401, 1, ["=1+2"]], [0, 1, []], [412, 0, []],
    [102, 0, [["Pay", "Go"], -1, 0, 2, 0]], [402, 0, [0, "Pay"]],
    [102, 1, [["Now", "Later"], -1, 0, 2, 0]], [402, 1, [0, "Now"]], [0, 2, []],
    [402, 1, [1, "Later"]], [0, 2, []], [404, 1, []], [0, 1, []],
    [402, 0, [1, "Go"]], [0, 1, []], [404, 0, []], [320, 0, [1, "Ada"]],
    [118, 0, ["unseen"]], [108, 0, ["unseen"]], [355, 0, ["// unseen"]], [0, 0, []]
] | map({code: .[0], indent: .[1], parameters: .[2]}))' data/Map001.json >map.json
mv map.json data/Map001.json
run 0 dbedit data 'set skill 1 message1 %1 attacks!'
cp -r data original
page=Map001/event1/page1
toll='"Pay \V[3] \G,
friend."'

# translate STATUS ROW...: imports rows of id, source and text into the original game.
translate() {
    cp original/*.json data/
    printf '%s\n' id,source,text "${@:2}" >text.csv
    run "$1" dbedit data --import text text.csv
    [[ $1 == 0 ]] || diff -r original data
}
# commands CODE: the indent and the parameters of each.
commands() {
    jq -c "[.events[1].pages[0].list[] | select(.code == $1) | [.indent] + .parameters]" data/Map001.json
}

run 0 dbedit data --export text
has "$out" ",$toll,$toll"
has "$out" ",'=1+2,'=1+2"
has "$out" "$page/message1/speaker,"
same "$(grep -c unseen <<<"$out" || true)" 0
printf '%s\n' "$out" >all.csv
run 0 dbedit data --import text all.csv
same "$out" 'nothing to change'

# Fewer lines and more, in one list. The ids hold, so the sheet imports again.
translate 0 "$page/message2,'=1+2,\"'=1"$'\r\n2\n3\n4\n5"' "$page/message1,$toll,\\g\\V[3] !"
same "$(commands 401)" '[[1,"\\g\\V[3] !"],[1,"=1"],[1,"2"],[1,"3"],[1,"4"],[1,"5"]]'
run 0 dbedit data --import text text.csv
same "$out" 'nothing to change'
run 0 dbedit data --undo
diff -r original data

translate 0 "$page/choices1/2,Go,Partir" "$page/choices2/1,Now,Vite" "$page/choices1/1,Pay,"
same "$(commands 402)" '[[0,0,"Pay"],[1,0,"Vite"],[1,1,"Later"],[0,1,"Partir"]]'
same "$(commands 102 | jq -c 'map(.[1])')" '[["Pay","Partir"],["Vite","Later"]]'

translate 0 Actors/1/name,Ada,Ida "$page/change1,Ada,Ida"
same "$(commands 111)" '[[0,4,1,1,"Ida"]]'
translate 1 Actors/1/name,Ada,Ida
has "$err" 'the rows that name actor 1 "Ada" need the same text'

translate 1 "$page/choices1/1,Pay,Payer" "$page/message1,$toll,\\G"
has "$err" "row 3 ($page/message1): the text has lost the code \\V[3]"
translate 1 "$page/message1,$toll,\\V[3] \\G \\V[3]"
has "$err" 'gained the code \V[3]'
translate 1 "$page/message1,$toll,\\\\V[3] \\G"
has "$err" 'lost the code \V[3]'
translate 1 'Skills/1/message1,%1 attacks!,Attaque !'
has "$err" 'lost the code %1'
translate 0 "$page/choices1/1,Pay,%50"
translate 1 "$page/choices1/1,Pay,\"Payer"$'\nPartir"'
has "$err" 'line break'
translate 1 "$page/choices1/1,Pay,Oui, payer"
has "$err" 'row 2, column 4'
translate 1 "$page/choices1/1,Paid,Payer"
has "$err" 'no longer what the game has'
translate 1 Actors/1/faceName,Actor1,Acteur1
has "$err" 'no text with this id'
translate 1 "$page/choices1/1,Pay,Payer" "$page/choices1/1,Pay,Donner"
has "$err" 'has this id too'

echo '{' >data/Map001.json
run 2 dbedit data --export text
has "$err" Map001.json
