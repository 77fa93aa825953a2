#!/bin/bash
# Edits that go through the game's own calls.
# shellcheck source=tests/cmd/common.bash
source "$SOURCE_DIR/tests/cmd/common.bash"

save=save/file1.rmmzsave
edited=$scratch/edited.rmmzsave

# edit ARGUMENT...: $out is saveinfo's answer for the edited save.
edit() {
    rm -f "$edited"
    run 0 saveedit -o "$edited" "$save" "$@"
    run 0 saveinfo --json --data . "$edited"
}

# refused WORDS EDIT...
refused() {
    run 1 saveedit -n "$save" "${@:2}"
    has "$err" "$1"
}

# With no plugins, the game and the stock rules must leave the same and say the same.
agree() {
    local view='{gold, items, weapons, armors, party: [.party[] | {id, name, class, level, exp, hp, mp, tp, params, equips, skills, states}]}'
    edit --rules stock "$@"
    local stock
    stock=$(jq -c "$view" <<<"$out")
    edit "$@"
    json "$view" "$stock"
}

refuse_alike() {
    run 1 saveedit -n --rules stock "$save" "$@"
    local stock=$err
    run 1 saveedit -n "$save" "$@"
    same "$err" "$stock"
}

engine mz
agree 'buy Ether 2' 'sell Dagger' 'take "Felt Cap" 2' 'take Sabre all' 'gold +50' 'item all 99'
agree 'equip Bram Greatsword' 'unequip Cleo 2' 'unequip Dov all' 'optimize Ada'
agree 'level Ada +5' 'exp Bram 100' 'class Cleo Scout' 'learn Dov 14' 'forget Ada "Head Start"'
agree 'afflict Ada Poison' 'cure Cleo Poison' 'hp Bram 0' 'revive' 'mp Dov max' 'tp Ada 77'
agree 'use Potion Ada' 'bonus Ada atk +5' 'rename Ada Ida' 'heal all'
agree 'join Esme' 'leave Bram' 'swap Ada Dov' 'order Cleo Esme'
agree --force 'gold 200000000' 'item Potion 150' 'use Potion Ada' 'tp Ada 150'
agree --limit items=200 'weapon Sabre 150' 'unequip Ada 1'

refuse_alike 'equip Ada Greatsword'
refuse_alike 'equip Ada "Oak Shield" 1'
refuse_alike 'equip Ada "Mirror Shield"'
refuse_alike 'unequip Dov 5'
refuse_alike 'equip Bram Greatsword' 'equip Bram "Oak Shield"'
refuse_alike 'weapon Sabre 99' 'unequip Ada 1'
refuse_alike 'use Potion Bram'
refuse_alike 'use Potion'
refuse_alike 'use "Fire Pot"'
refuse_alike 'use "Tin Whistle"'
refuse_alike 'sell "Beacon Key"'
refuse_alike 'take "Felt Cap" 4'
refuse_alike 'afflict Dov Poison'
refuse_alike 'join Ada'
refuse_alike 'leave Ada' 'leave Bram' 'leave Cleo' 'leave Dov'
refuse_alike 'hp Ada 0' 'hp Bram 0' 'hp Cleo 0' 'hp Dov 0'
refused 'does not go in' --force 'equip Ada "Oak Shield" 1'
refused 'has no stats for level 120' --force 'level Ada 120'

# A formula: level 9 * 10, with no lamps lit.
edit 'variable 2 0' 'use "Moon Tea" Cleo'
json '.party[2].hp' 240

engine mz Caps LevelUpHeal ExtraSlot PassiveStates
edit 'gold max' 'item Potion max' 'level Ada max' 'equip Ada "Marsh Boots"'
json '[.gold, .items[0].count, .party[0].level]' '[5000,10,20]'
json '.party[0] | [.hp == .params.mhp, .equips[5].item.name]' '[true,"Marsh Boots"]'
refused 'over the cap of 5000' 'gold 5001'
refused 'the game keeps Well Fed on Bram' 'cure Bram "Well Fed"'
edit --limit gold=6000 --limit level=30 'gold max' 'level Ada 25'
json '[.gold, .party[0].level]' '[6000,25]'

# Naming the original picks a copy, and the dice fall the same way each time.
engine mz IndependentItems
copies=('weapon "Wick Staff" 5' 'equip Dov "Wick Staff"' 'sell "Wick Staff" 2' 'take weapon:9')
edit "${copies[@]}"
json '.party[3].equips[0].item | [.id, .base]' '[3005,9]'
json '[.gold, (.weapons[] | select(.base == 9) | .id)]' '[1770,3001]'
cp "$edited" "$scratch/first"
edit "${copies[@]}"
cmp "$edited" "$scratch/first"
refused 'one particular copy' --force 'weapon 9 1' 'weapon 3001 2'
refused 'one edit adds at most 1000' --force 'weapon 9 1001'

# A copy can be made from a copy.
# shellcheck disable=SC2016
plugin Affixes '
const { gainItem } = Game_Party.prototype;
Game_Party.prototype.gainItem = function (item, amount, includeEquip) {
    if (amount < 1 || !DataManager.isWeapon(item) || item.baseItemId) return gainItem.call(this, item, amount, includeEquip);
    const id = $dataWeapons.length;
    $dataWeapons.push({ ...item, id, baseItemId: item.id }, { ...item, id: id + 1, baseItemId: id });
    return gainItem.call(this, $dataWeapons[id + 1], 1);
};'
engine mz IndependentItems Affixes
edit 'weapon 9 +1' 'weapon 9 +1' 'equip Dov weapon:9'
json '[.party[3].equips[0].item, (.weapons[] | select(.base == 9))] | map([.id, .base])' '[[3004,9],[3002,9]]'

# What the game ignores, clamps or locks is refused.
plugin Stubborn '
Game_Party.prototype.addActor = () => {};
Game_Party.prototype.gainGold = function (amount) { this._gold += Math.min(amount, 10); };
Game_Actor.prototype.learnSkill = () => {};
Game_Actor.prototype.isFormationChangeOk = function () { return this.actorId() !== 1; };
Game_Actor.prototype.canEquip = item => item.name !== "Long Sword";
Scene_Shop.prototype.sellingPrice = () => 7;'
engine mz Stubborn
refused 'the game does not let Esme join' 'join Esme'
refused 'the game would leave gold at 1260, not 1350' 'gold +100'
refused 'the game does not let Dov learn' 'learn Dov 14'
refused 'the game has locked Ada in place' 'leader Bram'
refused 'Ada cannot equip Long Sword' 'equip Ada "Long Sword"'
edit --force 'leader Bram' 'sell Potion'
json '[.party[0].name, .gold]' '["Bram",1257]'

# These need no rules, so they go ahead in a game that does not start.
plugin Broken 'Scene_Boot.prototype.start = () => { throw new Error("broken"); };'
engine mz Broken
edit 'steps 5' 'menuactor Bram' 'targetactor Cleo' 'lastitem Potion'
refused '--rules stock' 'gold 5'
