#!/bin/bash
# A Bug Fables save: its views, and the slot of a Store file.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

# Away from the RPG Maker sample's database.
mkdir ../alone
cp bugfables/save0.dat ../alone
cd ../alone
value() { saveinfo --get "$@"; }

start save0.dat
shows 'Berries 128 +Rank 5' '> +0 Vi +8/10 .* 2 +0' '2 Leif +5/8' '2 2 Leif +2 Leif +2 Leif'
hides 'Equipment|equip|Class'
press g + 2 Enter
shows 'Berries 130' 'berries: 128 -> 130'
press j L
shows 'Refused' '0 0 Vi +0 Vi +0 Vi'
edit 'rank 27'
shows 'achievement'
press u
view Bag
shows '> +0 Crunchy Leaf +2'
hides 'Weapons'
press +
shows '> +0 Crunchy Leaf +3'
press Right
shows '> +27 Explorer Permit +1'
press -
shows '> +27 Explorer Permit +0'
press Left a
shows '2 Spicy Berry +0'
view Party
shows 'Berries 130'
save_and_quit
same "$(value /items save0.dat)" '{"bag":[0,0,1,13,11,8,0],"key":[41,37],"storage":[1,17,17,23]}'
same "$(value /global/rank save0.dat)" 5

saveconv --to bugfables-store --slot 0 save0.dat -o store
saveconv --to bugfables-store --slot 2 ../game/bugfables/save0.dat -o store
start --slot 2 store
shows 'Berries 128'
press g 7 Enter s
shows 'Saved store'
saveedit --slot 0 store 'gold 1' >/dev/null
press g 8 Enter s f
shows 'Save as: store.edited'
press Enter
shows 'Saved store.edited'
press q
ends 0
same "$(value /global/berries --slot 2 store)" 7
same "$(value /global/berries --slot 2 store.edited)" 8
same "$(value /global/berries --slot 0 store.edited)" 130
