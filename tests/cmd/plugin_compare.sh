# dbdiff and dbmerge on js/plugins.js, by themselves and under git.
# shellcheck shell=bash source=tests/cmd/common.bash
source "$SOURCE_DIR/tests/cmd/common.bash"

# shellcheck disable=SC2016 # The variable is JavaScript's.
head='var $plugins ='
# list FILTER: three plugins as the editor writes them, after a jq filter.
list() {
    printf '// Generated.\n%s\n[\n' "$head"
    jq -nc 'def new(n): {name: n, status: true, description: "", parameters: {}};
        def box(f): .[0].parameters.Box |= (fromjson | f | tojson);
        [new("A", "B", "C")] | .[0].parameters = {Gate: "1", Speed: "4",
            Box: ({W: "1", H: "2", Rows: ([{Id: "1"} | tojson] | tojson)} | tojson)}
        | '"$1"' | .[]' | sed '$!s/$/,/'
    echo '];'
}
# differs FILTER WORDS
differs() {
    list . >../old
    list "$1" >../new
    run 1 dbdiff ../old ../new
    same "$out" "$2"
}
differs '.[1].status=false' 'plugin "B": turned off'
differs '[new("D")]+.[:2]' $'plugin "D": added\nplugin "C": removed'
differs '.[1:]+.[:1]' 'plugin "A": moved after "C"'
differs '[.[2],.[0],.[1]]' 'plugin "C": moved to the top'
differs 'box(.Rows=([{Id:"7"}|tojson]|tojson))' 'plugin "A": Box/Rows/0/Id "1" -> "7"'
run 1 dbdiff --json ../old ../new
json '.changes[]|[.plugin,.pointer,.old,.new]' '["A","/0/parameters/Box/Rows/0/Id","1","7"]'

# merge STATUS OURS THEIRS [SED]: the last is a hand edit of ours.
merge() {
    rm -f ../ours*
    list . >../base
    list "$2" | sed "${4:-}" >../ours
    list "$3" >../theirs
    run "$1" dbmerge ../base ../ours ../theirs
}
# clean OURS THEIRS [RESULT [SED]]
clean() {
    merge 0 "$1" "$2" "${4:-}"
    same "$(<../ours)" "$(list "${3:-($1) | ($2)}" | sed "${4:-}")"
}
clash() {
    merge 1 "$1" "$2"
    same "$(<../ours)" "$(list "$1")"
    has "$out" "$3"
}
clean '.+[new("D")]' '.+[new("E")]'
clean '.+[new("D")]' '[new("E")]+.'
clean '.+[new("D")]' '.+[new("D")]' '.+[new("D")]'
clean '.[0].parameters.Gate="2"' '.[0].parameters.Speed="5"|.[0].parameters.More="1"'
clean 'box(.W="5")' 'box(.H="6")'
clean '.[0].status=false' '.[1:]+.[:1]'
clean '.[1:]' '.[:-1]'
clean '[new("--")|.description="1"]+.' '.+[new("D")]|.[1].status=false' \
    '.[1].status=false|[new("--")|.description="1"]+.+[new("D")]'
clash 'box(.W="5")' 'box(.W="6")' 'plugin 0 "A", parameters, Box, W: ours "5"; theirs "6"'
same "$(jq -c '.[]|[.pointer,.theirs]' ../ours.conflicts)" '["/0/parameters/Box/W","6"]'
clash '.[1].status=false' 'del(.[1])' 'theirs deleted'
clash 'del(.[1])' '.[1].status=false' 'ours deleted'
clash '[.[1],.[0],.[2]]' '[.[0],.[2],.[1]]' 'order: ours ["B","A","C"]; theirs ["A","C","B"]'

# What was written by hand stays, and so do line endings and a byte order mark.
hand="s/\"name\":\"A\"/name: \/* it's *\/ 'A'/; /'A'/s/\$/ \/\/ First./; s/\$/\r/; 1s/^/\xef\xbb\xbf/"
clean . '.[0].parameters.Speed="5"|.+[new("D")]' '' "$hand"
clean . '.[1:2]+.[:1]+.[2:]' '' "$hand"
list . | sed "$hand" >../ours
run 0 dbdiff ../base ../ours
merge 2 . '.[0].parameters.More="1"' 's/"Gate"/Gate/'
has "$err" 'quoting that is not JSON, near our line 4'
same "$(<../ours)" "$(list . | sed 's/"Gate"/Gate/')"
remark='/"B"/i // Needs A.'
list '.[2].status=false' >../ours
list . | sed "$remark" >../theirs
run 0 dbmerge ../base ../ours ../theirs
same "$(<../ours)" "$(list '.[2].status=false' | sed "$remark")"
merge 2 . . '4i <<<<<<< HEAD'
has "$err" 'our version'

# Whole games, of which a copy of the data alone says nothing of plugins.
mkdir -p js/plugins ../bare
cp -R data ../bare
list . >js/plugins.js
printf '/*:\n@param Gate\n@type actor\n@param Box\n@type struct<Box>\n*/
/*~struct~Box:\n@param Rows\n@type struct<Row>[]\n*/
/*~struct~Row:\n@param Id\n@type item\n*/\n' >js/plugins/A.js
cp -R . ../before
list '.[0].parameters.Speed="5"' >js/plugins.js
run 1 dbdiff --json ../before .
json '.changes[]|[.file,.text]' '["../js/plugins.js","plugin \"A\": Speed \"4\" -> \"5\""]'
run 0 dbdiff ../bare .
list '.[0].parameters.Gate="2"|box(.Rows=([{Id:"0"}|tojson]|tojson))' >js/plugins.js
named='plugin "A": Box/Rows/0/Id item 1 "Potion" -> "0"
plugin "A": Gate actor 1 "Ada" -> actor 2 "Bram"'
run 1 dbdiff ../before .
same "$out" "$named"
list . >../old
run 1 dbdiff ../old js/plugins.js
same "$out" "$named"

export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
git init -q
git config user.name Ada
git config user.email ada@example.org
echo '**/js/plugins.js diff=rpgkit merge=rpgkit' >.gitattributes
git config diff.rpgkit.command 'dbdiff --commands --'
git config merge.rpgkit.driver 'dbmerge %O %A %B --path %P'
list . >js/plugins.js
git add . && git commit -qm Start
git switch -qc other
list '.+[new("E")]' >js/plugins.js
run 0 git diff
has "$out" 'plugin "E": added'
git commit -qam E && git switch -q -
list '.+[new("D")]' >js/plugins.js
git commit -qam D
run 0 git merge --no-edit other
same "$(<js/plugins.js)" "$(list '.+[new("D","E")]')"
