# Runs the manual's examples, each page's in a copy of the samples of its own. An example is a line
# that starts with "$ " in a display. It must print the lines below it, if there are any, where
# "..." stands for any text.
# shellcheck shell=bash source-path=SCRIPTDIR source=../cmd/common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

export HOME=$scratch GIT_CONFIG_NOSYSTEM=1
git config --global user.name Tester
git config --global user.email tester@example.invalid
git config --global init.defaultBranch main
examples=0

try_example() {
    [[ -n $command ]] || return 0
    local status=0 pattern=${expected%$'\n'}
    out=$(bash -o pipefail -c "$command" 2>&1 </dev/null) || status=$?
    ((status < 2)) || fail "${page##*/}: $command: exit $status"$'\n'"$out"
    pattern=$(sed 's/[][\\*?()]/\\&/g; s/\.\.\./*/g' <<<"$pattern")
    # shellcheck disable=SC2053 # It is a pattern.
    [[ -z $pattern || $out == $pattern ]] || fail "${page##*/}: $command printed:"$'\n'"$out"
    examples=$((examples + 1)) command=''
}

for page in "$SOURCE_DIR"/man/*.[1-8]; do
    cp -R "$scratch/game" "$scratch/${page##*/}"
    cd "$scratch/${page##*/}"
    command='' expected=''
    while IFS= read -r line; do
        case $line in
        '$ '*) try_example && command=${line#'$ '} expected='' ;;
        '> '*) command+=${command:+$'\n'${line#'> '}} ;;
        .Ed) try_example ;;
        *) expected+=$line$'\n' ;;
        esac
    done < <(sed -n '/^\.Bd -literal/,/^\.Ed/{ s/^\\&//; s/\\e/\\/g; p; }' "$page")
done
((examples > 40)) || fail "only $examples examples were found"
