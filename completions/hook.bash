# shellcheck shell=bash
_rpgkit() {
    local words
    words=$(_rpgkit_words "$1" "$2" "${COMP_WORDS[@]:1:COMP_CWORD-1}")
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
