# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
. "$SOURCE_DIR/tests/cmd/common.bash"
cd ace

# An asset is in VX Ace's folder, and may be named with any extension that RGSS tries.
run 0 dbinfo --json . uses asset Bat.jpg
json '.uses | map(.asset) | unique' '["Graphics/Battlers/Bat"]'

# Maps come in the order of their ids.
cp Data/Map001.rvdata2 Data/Map999.rvdata2
cp Data/Map001.rvdata2 Data/Map1000.rvdata2
run 0 dbinfo --json . uses asset BGM/Reedwick
json '.uses | map(.file) | .[-2:]' '["Map999.rvdata2","Map1000.rvdata2"]'
