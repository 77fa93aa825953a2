// What the engine defines, and the helper's modules use.
const engine = `
    $dataActors $dataArmors $dataClasses $dataItems $dataSkills $dataStates $dataSystem $dataWeapons
    $gameActors $gameMap $gameParty $gamePlayer $gameSelfSwitches $gameSwitches $gameSystem
    $gameTemp $gameTroop $gameVariables BattleManager DataManager Game_Action Game_Actor Game_Actors
    Game_Enemy Game_Interpreter Game_Party Game_System JsonEx SceneManager Scene_Boot Scene_Item
    Scene_ItemBase Scene_Load Scene_Map Scene_Save Scene_Shop Scene_Title StorageManager Utils
    Window_EquipItem Window_ShopBuy Window_ShopSell
`;
const given = 'exports host require';
const globals = {};
for (const name of (engine + given).trim().split(/\s+/)) {
    globals[name] = 'readonly';
}

module.exports = {
    root: true,
    extends: 'eslint:recommended',
    env: { es2020: true },
    parserOptions: { ecmaVersion: 2020 },
    globals: { globalThis: 'readonly' },
    rules: {
        eqeqeq: 'error',
        'no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
    overrides: [
        {
            files: ['cmd/host/js/**'],
            parserOptions: { ecmaFeatures: { globalReturn: true, impliedStrict: true } },
            globals,
            rules: {
                'no-redeclare': ['error', { builtinGlobals: false }],
                'no-var': 'error',
                'prefer-const': 'error',
            },
        },
        {
            // Browser scripts, which share their globals.
            files: ['tests/**'],
            rules: {
                'no-undef': 'off',
                'no-unused-vars': ['error', { vars: 'local', args: 'none' }],
            },
        },
    ],
};
