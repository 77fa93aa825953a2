# shellcheck shell=bash source-path=SCRIPTDIR source=../cmd/common.bash
# The main jobs, done with the .exe files under Wine as a Windows user would do them.
# WINDOWS_BIN is their folder. LINUX_BIN holds the native commands, whose output they must match.
. "$SOURCE_DIR/tests/cmd/common.bash"

export WINEDEBUG=-all
WINEPATH=$(winepath --windows "$WINDOWS_BIN")
export WINEPATH

win() { timeout 60 wine "$WINDOWS_BIN/$1.exe" "${@:2}"; }
linux() { "$LINUX_BIN/$1" "${@:2}"; }

# typed LINE: runs a line in cmd.exe, which leaves the quotes for the command to read.
typed() {
    printf '@%s\r\n@exit %%errorlevel%%\r\n' "$1" >typed.bat
    wine cmd /c typed.bat
}

# alike STATUS COMMAND...: the output is the same on Linux, with / for each \ of the arguments.
alike() {
    local arguments=("${@:2}")
    run "$1" linux "${arguments[@]//\\//}"
    local wanted=$out
    run "$1" win "${arguments[@]}"
    same "$out" "$wanted"
}

gold() { linux saveinfo --get /party/_gold "$1"; }

# Reading.
alike 0 saveinfo 'save\file1.rmmzsave' 'save-mv\file1.rpgsave' 'bugfables\save0.dat'
alike 0 saveinfo --json --data "ace\\" "ace\\"
alike 0 savecheck "save\\"
alike 1 savediff 'save\file1.rmmzsave' 'save\file2.rmmzsave'
alike 0 dbinfo --json "data\\" uses switch 14
alike 0 dbinfo data turns 4 --json
alike 0 dbinfo data uses asset 'img\faces\Heroes'
run 0 win dbdiff -- data/Items.json nul . . data/Items.json . .
has "$out" 'file added'
alike 2 dbdiff --json "data\\" 'broken\data'
run 2 win saveinfo --no-such-option
has "$err" "saveinfo: "
lacks "$err" .exe

# A team shares its reports and its baseline.
for format in text json sarif github; do
    alike 1 dbcheck --format "$format" "broken\\data\\"
done
alike 1 dbcheck --json 'broken\data\Actors.json' 'broken/data/Map004.json'
run 1 win dbcheck --format sarif 'BROKEN\DATA\actors.json'
json '[.runs[0].results[].ruleId]' '["missing-class","unwearable-equipment"]'
run 1 linux dbcheck --json broken
echo "$out" >known.json
run 0 win dbcheck --baseline '.\known.json' "$(winepath --windows broken)"
has "$out" 'Nothing to report'

# Wildcards, which only file operands have.
run 0 typed 'saveinfo --get /party/_gold SAVE\FILE?.rmmzsave s*v\*1.*'
same "$out" $'1250\n3480\n1250'
cp save/file2.rmmzsave save/file20.rmmzsave
run 0 typed 'saveinfo --get /party/_gold save\*1*'
same "$out" 1250
run 2 typed 'saveinfo save\*.rpgsave'
has "$err" 'save/*.rpgsave: no file matches'
touch best1.1
run 0 typed 'dbedit -n data set weapon 2 atk *1.1'
same "$out" 'weapon 2 "Long Sword": atk 16 -> 18'
run 0 typed 'saveedit save\file2*.rmmzsave SAVE\FILE2.RMMZSAVE gold +1'
same "$(gold save/file2.rmmzsave) $(gold save/file20.rmmzsave)" '3481 3481'

# Quotes.
mkdir 'My Game'
cp -R data 'My Game'
run 0 typed 'dbinfo "My Game\" list weapons'
has "$out" 'Long Sword'
run 0 typed 'saveedit -n --data="My Game\" save1.json "weapon \"Long Sword\" +1" "item ""Potion"" 9"'
has "$out" 'Long Sword'
has "$out" 'Potion'
run 0 typed 'saveedit save1.json rename 1 "a\b\\"'
same "$(linux saveinfo --json save1.json | jq -r '.party[0].name')" "a\\b\\"

# Redirection passes every byte as it is.
run 0 typed 'saveconv --to json - <save\file1.rmmzsave | saveconv --to mz - >copy.rmmzsave'
cmp copy.rmmzsave save/file1.rmmzsave
run 0 win saveinfo --get /party/_gold - < <(cat save/file1.rmmzsave)
same "$out" 1250
run 0 win saveedit -n -f - save1.json < <(printf 'gold 1\r\n')
same "$out" 'gold: 1250 -> 1'
run 0 typed 'saveconv --to vxace ace\Save01.rvdata2 >NUL'
run 0 typed 'dbedit data --export items >items.csv'
linux dbedit data --export items | cmp - items.csv
run 0 typed 'dbedit data --import items - <items.csv'
same "$out" 'nothing to change'

# PowerShell 5 redirects in UTF-16.
iconv -t UTF-16 known.json >wide.json
run 2 win dbcheck --baseline wide.json broken
has "$err" UTF-16
iconv -t UTF-16 items.csv >wide.csv
run 2 win dbedit data --import items wide.csv
has "$err" UTF-16

# Japanese and Russian, in a path that is longer than MAX_PATH too.
long=$(printf 'папка%.0s' {1..20})
for game in 'ゲーム/Моя игра' "$long/$long/$long"; do
    mkdir -p "$game"
    cp -R data save "$game"
    printf 'rename 2 Борис\r\n' >"$game/правки.txt"
    native=${game//\//\\}
    run 0 win saveedit -f "$native\\правки.txt" "$native\\save\\*1.rmmzsave" 'rename 1 勇者'
    alike 0 saveinfo --json "$native\\save\\file1.rmmzsave"
    json '[.party[0, 1].name]' '["勇者","Борис"]'
    run 0 win saveedit --undo "$native\\save\\file1.rmmzsave"
    cmp "$game/save/file1.rmmzsave" save/file1.rmmzsave
    run 0 win dbedit "$native" 'set item 1 name Зелье'
    alike 1 dbdiff data "$native"
    has "$out" Зелье
done

# The other writes, and backups that either system can undo.
run 0 win saveedit 'ace\Save01.rvdata2' 'level Ada +2' 'gold 77'
run 0 linux saveinfo --json ace/Save01.rvdata2
json '[.gold, .party[0].level]' '[77,12]'
run 0 linux saveedit --undo ace/Save01.rvdata2
cmp ace/Save01.rvdata2 "$SOURCE_DIR/samples/ace/Save01.rvdata2"
run 0 linux dbedit 'My Game' 'set item 2 price 7'
run 0 win dbmerge data 'My Game' 'ゲーム\Моя игра'
same "$(jq -c '[.[1].name, .[2].price]' 'My Game/data/Items.json')" '["Зелье",7]'
run 0 win dbedit 'My Game' --undo
run 0 win dbedit 'My Game' --undo
diff -r data 'My Game/data'

# The game's own scripts, in the helper.
plugin Rich 'Game_Party.prototype.maxGold = () => 5000;'
engine mz Rich
run 0 win saveedit 'save\file1.rmmzsave' 'gold max'
same "$(gold save/file1.rmmzsave)" 5000

# A console shows any language, and colour.
socket=$scratch/tmux
trap 'tmux -S "$socket" kill-server; rm -rf "$scratch"' EXIT
printf -v line '%q ' wine "$WINDOWS_BIN/dbcheck.exe" ゲーム/Моя/data
mkdir ゲーム/Моя
cp -R broken/data ゲーム/Моя
env -u NO_COLOR tmux -u -f /dev/null -S "$socket" new-session -d -x 250 -y 50 \
    "$line; tmux wait-for -S finished; sleep 60"
timeout 60 tmux -S "$socket" wait-for finished
screen=$(tmux -S "$socket" capture-pane -e -p)
has "$screen" 'ゲーム/Моя/data/Actors.json'
has "$screen" $'\e[91m error:'
