# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"

# list ENTRY...: writes js/plugins.js as the editor does, an entry a line from line 3.
list() {
    printf '%s\n' "var \$plugins =" "[" "$(printf '%s\n' "$@" | sed '$!s/$/,/')" "];" >js/plugins.js
}

# on NAME [SETTINGS]: an enabled entry. A struct or a list is stored as JSON in a string.
stored='def stored: if type == "object" or type == "array" then map_values(stored) | tojson
    else tostring end;'
on() { jq -nc --arg name "$1" "$stored {\$name, status: true, parameters: (${2:-{\}} | map_values(stored))}"; }

# event COMMAND...: common event 1 runs these.
event() {
    jq -c "$stored .[1].list = [$(printf '%s + {indent: 0}, ' "$@") {code: 0, indent: 0, parameters: []}]" \
        "$SOURCE_DIR/samples/data/CommonEvents.json" >data/CommonEvents.json
}
word() { echo "{code: 356, parameters: [\"$1\"]}"; }
call() { echo "{code: 357, parameters: [\"$1\", \"open\", \"\", ($2 | map_values(stored))]}"; }

# finds STATUS RULES: the rules of dbcheck's errors, warnings and notes about plugins.
finds() {
    run "$1" dbcheck --json data
    out=$(jq '.findings |= map(select(.severity != "note" or (.rule | test("plugin"))))' <<<"$out")
    json '[.findings[].rule] | join(" ")' "\"$2\""
}

# Without js/ nothing is known.
event "$(word Knock)" "$(call Gates '{}')"
finds 0 ""

plugin Gates '/*:ja
 * @param Main Gate
 * @type switch
 * @param Rooms
 * @type Struct<Room>[]
 * @param Width
 * @type number
 * @param Chime
 * @dir audio/se/
 * @type file
 * @command open
 * @arg prize
 * @type item
 */
/*~struct~Room:
@param Wards
@type state[]
*/
/** @param Width
 * @type actor
 * @base Nothing */
if (word.toLowerCase() === "knock") open();'

# While the list is broken, only that is said.
finds 1 broken-plugin-list
list "$(on Gates)" "$(on Gates)"
sed -i '3s/,$//' js/plugins.js
finds 1 broken-plugin-list
json '.findings[0] | [.file, .line]' '["../js/plugins.js",4]'
list "$(on Gates)"
printf '%s\n' "<<<<<<< ours" "$(<js/plugins.js)" ======= "$(<js/plugins.js)" ">>>>>>> theirs" >js/plugins.js
finds 1 broken-plugin-list
has "$out" "conflict markers"
list "$(on Gates)]"
finds 1 broken-plugin-list
list "{name: 'Gates', /* on */ status: !0,},"
finds 0 ""
list "{name: 'Ga' + 'tes', status: true}"
finds 0 ""

# Commands.
list "$(on Gates '{Verb: "Ring"}')"
event "$(word "KNOCK 3")" "$(word ring)" "$(word "Knok 3")" "$(call Doors '{}')" "$(call Gates '{prize: 99}')"
finds 0 "unknown-plugin-command unknown-plugin-command missing-item"
json '[.findings[].pointer]' '["/1/list/2/parameters/0","/1/list/3/parameters/0","/1/list/4/parameters/3/prize"]'
plugin Veiled "$(printf 'var _0x%x;' {4096..4196})"
list "$(on Gates)" "$(on Veiled)"
event "$(word Knok)"
finds 0 ""

# Settings, by their declared types.
list "$(on Gates '{"Main Gate": 999, Width: 999, Old: 999, Rooms: [{Wards: []}, {Wards: [1, 0, 77]}]}')" "$(on Veiled)"
finds 0 "missing-switch missing-state"
json '[.findings[] | [.file, .pointer, .severity]][1]' '["../js/plugins.js","/0/parameters/Rooms","warning"]'
has "$(jq -r '.findings[1].message' <<<"$out")" 'plugin "Gates", setting "Rooms", entry 2, field "Wards", entry 3: state 77'
list "$(on Gates '{"Main Gate": "\\V[1]", Rooms: "["}')" "$(on Veiled)"
finds 0 ""
list "$(on Gates '{"Main Gate": 999}' | jq -c '.status = false')" "$(on Veiled)"
finds 0 ""

# Order, and repeats. The first entry's settings win.
event "$(word Knock)"
plugin Addon $'/*:\r\n@base Gates\r\n@orderAfter Gone\r\n@orderBefore Last\r\n*/'
plugin Last ""
list "$(on Gates)" "$(on Addon)" "$(on Last)" "$(on Last)"
finds 0 ""
list "$(on Last)" "$(on Addon)" "$(on Gates)" "$(on Gates '{"Main Gate": 999}')"
finds 0 "plugin-order plugin-order duplicate-plugin"
list "$(on Addon)" "$(on Veiled)"
finds 0 plugin-order
has "$out" "which is not enabled"
plugin Addon $'/*:\r * @plugindesc Old line ends\r * @base Gates\r */'
finds 0 plugin-order

# Files. A name that the plugin holds may be a keyword.
mkdir -p audio/se
touch audio/se/Bell.ogg
for case in Bell: Bell.ogg: Knock: bell:asset-case Gong:missing-asset; do
    list "$(on Gates "{Chime: \"${case%:*}\"}")"
    out=$(dbcheck --json data || true)
    json '[.findings[] | select(.file == "../js/plugins.js").rule] | join(" ")' "\"${case#*:}\""
done
