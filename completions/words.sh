# What can follow a command line, for both shells. It is read from the commands' own help.
# shellcheck shell=bash

# _rpgkit_section HEADING: the indented lines under headings that start with that.
_rpgkit_section() {
    sed -n "/^$1/,/^\$/s/^  //p"
}

_rpgkit_tables() {
    dbinfo --help | _rpgkit_section Tables | tr ' ' '\n'
}

# _rpgkit_values COMMAND OPTION
_rpgkit_values() {
    case $2 in
    --format) printf '%s\n' text json sarif github ;;
    --fail-on) printf '%s\n' error warning note ;;
    --rules) printf '%s\n' game stock ;;
    --model) printf '%s\n' engine queue ;;
    -t | --to) printf '%s\n' json mv mz vxace vx xp bugfables-{pc,switch,store,text} ;;
    --export | --import) echo text && _rpgkit_tables ;;
    --explain | --rule) "$1" --list-rules | sed -n 's/^\([a-z][a-z-]*\)  *.*/\1/p' ;;
    esac
}

# _rpgkit_words COMMAND CURRENT EARLIER-WORD...: a candidate a line, or none for a file name.
_rpgkit_words() {
    local command=$1 current=$2 help waiting='' operands=0 last='' word
    help=$("$command" --help 2>/dev/null) || return
    for word in "${@:3}"; do
        if [[ -n $waiting ]]; then
            [[ $word == = ]] || waiting='' # Bash makes three words of --option=value.
        elif [[ $word != -?* ]]; then
            operands=$((operands + 1)) last=$word
        elif [[ $help == *" $word "[A-Z]* ]] || grep -q -e "^  $word, [^ ]* [A-Z]" <<<"$help"; then
            waiting=$word
            [[ $word != --new-game ]] || operands=$((operands + 1)) # It stands for the save.
        fi
    done

    if [[ -n $waiting ]]; then
        _rpgkit_values "$command" "$waiting"
    elif [[ $current == -* ]]; then
        _rpgkit_section Options <<<"$help" | sed 's/^....\([^ ]*\).*/\1/'
    else
        case ${command##*/}:$operands:$last in
        dbinfo:1:*) _rpgkit_section Queries <<<"$help" | sed 's/ .*//' ;;
        dbedit:1:* | saveedit:1:*) _rpgkit_section Edits <<<"$help" | sed 's/ .*//' | sort -u ;;
        dbinfo:2:uses) echo asset && _rpgkit_tables ;;
        dbinfo:2:sources) printf '%s\n' item weapon armor ;;
        dbedit:2:set) printf '%s\n' system event && _rpgkit_tables ;;
        dbinfo:2:list | dbinfo:2:show | dbedit:2:clone | dbedit:2:clear | dbedit:2:renumber)
            _rpgkit_tables
            ;;
        esac
    fi
}
