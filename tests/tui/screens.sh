#!/bin/bash
# The whole Party view at two sizes, and the tabs and the help around it.
# shellcheck source=tests/tui/terminal.bash
source "$SOURCE_DIR/tests/tui/terminal.bash"

screen_is() { [[ $(screen) == "$1" ]]; }
looks_like() { soon screen_is "$(cat)"; }

start save1.json
looks_like <<'END'
 partyedit  save1.json
[Party]|Member|Equipment|Bag|Switches|Variables|Map|Battle|Raw|Problems|Changes
 Gold 1250   Time 1:23:45   Steps 1873   Place Reedwick

   Id Name       Class      Lv      HP                  MP
>   1 Ada        Scout      10 260/302 ━━━━━━━━━━··  43/49 ━━━━━━━━━━··
    2 Bram       Warden      9 489/489 ━━━━━━━━━━━━  24/24 ━━━━━━━━━━━━
    3 Cleo       Duelist     9 150/245 ━━━━━━━·····  31/36 ━━━━━━━━━━·· Poison
    4 Dov        Herbalist  10 233/243 ━━━━━━━━━━━· 68/103 ━━━━━━━━····
    5 Esme       not in the party
    6 Finch      not in the party

─ Formation ────────────────────────────────────────────────────────────────────
      In the party (trueid)   Walking (animid)        In battle (partypointer)
    0 1 Ada                   Heroes:0                0 Ada
    1 2 Bram                  Heroes:1                1 Bram
    2 3 Cleo                  Heroes:2                2 Cleo
    3 4 Dov                   Heroes:3                3 Dov




 g money  Enter open  m max out  M max all  H heal all  U unstick  J down
 x leave  e equip  / filter  : edit                              ? help  q quit
END
resize 160 50
looks_like <<'END'
 partyedit  save1.json
[Party] Member  Equipment  Bag  Switches  Variables  Map  Battle  Raw  Problems  Changes                                                         Tab: next view
 Gold 1250   Time 1:23:45   Steps 1873   Place Reedwick

   Id Name       Class      Lv      HP                          MP
>   1 Ada        Scout      10 260/302 ━━━━━━━━━━━━━━━━━···  43/49 ━━━━━━━━━━━━━━━━━···
    2 Bram       Warden      9 489/489 ━━━━━━━━━━━━━━━━━━━━  24/24 ━━━━━━━━━━━━━━━━━━━━
    3 Cleo       Duelist     9 150/245 ━━━━━━━━━━━━········  31/36 ━━━━━━━━━━━━━━━━━··· Poison
    4 Dov        Herbalist  10 233/243 ━━━━━━━━━━━━━━━━━━━· 68/103 ━━━━━━━━━━━━━·······
    5 Esme       not in the party
    6 Finch      not in the party

─ Formation ────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────
      In the party (trueid)   Walking (animid)        In battle (partypointer)
    0 1 Ada                   Heroes:0                0 Ada
    1 2 Bram                  Heroes:1                1 Bram
    2 3 Cleo                  Heroes:2                2 Cleo
    3 4 Dov                   Heroes:3                3 Dov

─ Ada ─────────────────────────────────────── Gear ────────────────────────────────────── Skills: 2 ────────────────────────────────────────────────────────────
  Level               10                      Weapon       Sabre                          Head Start
  Experience        4210                      Shield       -                              Double Cut
  Next level        5540                      Head         Felt Cap
  Max HP             302                      Body         Travel Coat
  Max MP              49                      Accessory    Lucky Penny
  Attack              42
  Defence             32
  M. attack           19
  M. defence          23
  Agility             39
  Luck                36

















 g money  Enter open  m max out  M max all  H heal all  U unstick  J down  x leave  e equip
 / filter  : edit                                                                                                                                ? help  q quit
END

# The help lists only the keys that work on this row.
press '?'
shows 'Keys in Party' 'Enter +Show this member'
hides 'Add an actor|Try rotating'
escape 'Esc close'
resize 80 24
press F4
shows '\[Bag\]'

# The main loop watches the file, and has a key for its backups.
saveedit save1.json 'gold 1' >/dev/null
shows 'rewr'
press B
escape 'Backups of save1.json'
press q
ends 0

# A folder adds a tab, and moves no key.
start save
press Enter
shows '^Slots\|\[Party\]\|.*\|Changes$'
press F4
shows '\[Bag\]'
press F12
shows '\[Slots\]'
press q
ends 0
