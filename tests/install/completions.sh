# Tab, in real shells.
# shellcheck shell=bash source-path=SCRIPTDIR source=../tui/terminal.bash
. "$SOURCE_DIR/tests/tui/terminal.bash"
command -v zsh >/dev/null || exit 77

# completes TYPED RESULT
completes() {
    type_text "$1"
    press Tab
    shows "^ready: $2"
    press C-u
    hides "^ready: $2"
}

# try_shell COMMAND-LINE SETUP
try_shell() {
    terminal respawn-pane -k "cd '$PWD' && PATH='$PATH' HOME='$scratch' exec $1"
    type_text "$2; PS1='ready: '; clear"
    press Enter
    shows '^ready:$'
    completes 'dbcheck --unu' 'dbcheck --unused-assets'
    completes 'dbcheck --format sa' 'dbcheck --format sarif'
    completes 'dbcheck --explain merge-c' 'dbcheck --explain merge-conflict'
    completes 'dbinfo -j 2 data sh' 'dbinfo -j 2 data show'
    completes 'dbinfo --json data list comm' 'dbinfo --json data list common-events'
    completes 'saveedit -d data save1.json tele' 'saveedit -d data save1.json teleport'
    completes 'saveconv -t bugfables-p' 'saveconv -t bugfables-pc'
    completes 'saveconv --to vxa' 'saveconv --to vxace'
    completes 'dbedit data --export te' 'dbedit data --export text'
    completes 'dbedit data set sy' 'dbedit data set system'
    completes 'dbedit data renumber sw' 'dbedit data renumber switches'
    completes 'partyedit save1' 'partyedit save1.json'
}

try_shell 'bash --norc' ". '$BUILD_DIR/completions/rpgkit'"
try_shell 'zsh -f' "fpath+='$BUILD_DIR/completions'; autoload compinit; compinit -u -D"
