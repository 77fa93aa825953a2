# dbcheck --base on a translation's note tags and plugin commands.
# shellcheck shell=bash source=tests/cmd/common.bash
source "$SOURCE_DIR/tests/cmd/common.bash"

mkdir -p img/pictures ../mod/data
touch img/pictures/勇者.png
cp data/Items.json data/CommonEvents.json ..

# finds FILE FILTER OLD NEW RULES: the filter puts $text in its place, for the base and the mod.
finds() {
    jq -c --arg text "$3" "$2" "../$1.json" >"data/$1.json"
    rm -f ../mod/data/*
    jq -c --arg text "$4" "$2" "../$1.json" >"../mod/data/$1.json"
    out=$(dbcheck --json --base . ../mod) || true
    json '[.findings[].rule|select(startswith("translated"))]|join(" ")' "\"$5\""
}
# shellcheck disable=SC2016 # These variables are jq's.
{
    note() { finds Items '.[1].note=$text' "$@"; }
    calls() {
        finds CommonEvents '.[1].list|=[{code:$text[:3]|tonumber,indent:0,
            parameters:$text[4:]|split("|")}]+.' "$@"
    }
}

note '<属性:3>' '<Element:3>' translated-tag
note '<Passive State: 3>' '<Estado pasivo: 3>' translated-tag
note '<Price:3>' '＜Price：3＞' translated-tag
note '<maxItem:3>' '< MaxItem :3>' translated-tag
note '<Bust:勇者>' '<Bust:Hero>' translated-asset
calls '356 立ち絵 1' '356 Portrait 1' translated-command
calls '356 Bust 1 勇者' '356 Bust 1 Hero' translated-asset
calls '357 Quest|開始|開始' '357 Quest|Start|Start' translated-command

# What a player reads, and what a mod adds.
note '<説明:回復する>メモ' '<説明:Heals>A note' ''
note '<Info 回復する>' '<Info Heals>' ''
note '<Price:3>' '<Weight:3><Price:3>' ''
note '<Price:3>' '<Weight:8>' ''
note '' '<Weight:3>' ''
calls '356 Popup こんにちは' '356 Popup Hello there' ''
calls '357 Quest|start|開始' '357 Quest|start|Start' ''
mkdir -p ../mod/img/pictures
touch ../mod/img/pictures/Hero.png
note '<Bust:勇者>' '<Bust:Hero>' ''
