# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
# The browser that a game's scripts run in. Each plugin gives its result as the experience for the next level.
. "$SOURCE_DIR/tests/cmd/common.bash"

# gives EXPECTED SOURCE: a plugin that sets `result` leaves that number, and throws nothing.
gives() {
    plugin Probe "var result = 0; Game_Actor.prototype.nextLevelExp = () => result; $2"
    engine mz Probe
    run 0 saveinfo --json save1.json
    json '[.party[0].next_exp, .notes]' "[$1,[]]"
}

# Scripts know their own names, and add others, in any letter case. The web is out of reach.
gives 1 'result = +document.currentScript.src.endsWith("/js/plugins/Probe.js");'
plugin Extra 'result += 2;'
gives 12 'for (const src of ["JS/plugins/extra.js", "https://example.invalid/a.js"]) {
    const script = document.createElement("script");
    script.src = src;
    script.onerror = () => { result += 10; };
    document.body.appendChild(script);
}'

# Files that are written can be read back, by every means.
gives 21 'const fs = require("fs");
fs.writeFileSync(require("path").join(process.cwd(), "data", "../Own.json"), "7");
result = Number(fs.readFileSync("own.json"));
fetch("Own.json", { headers: new Headers() }).then(reply => reply.json()).then(n => { result += n; });
const request = new XMLHttpRequest();
request.open("GET", "Own.json?v=1");
request.onload = () => { result += Number(request.responseText); };
request.send();'

# Booting waits for timers and pictures.
gives 5000 'const start = performance.now(), picture = new Image();
picture.onload = () => setTimeout(() => { result = Math.floor((performance.now() - start) / 100) * 100; }, 5000);
picture.src = "img/absent.png";
const isReady = Scene_Boot.prototype.isReady;
Scene_Boot.prototype.isReady = function () { return result > 0 && isReady.call(this); };'

# What only draws accepts any use, but the unset fields of a sprite are unset.
gives 1 'class Glow extends PIXI.filters.Unheard { constructor() { super(); this.uniforms.size = 3; } }
const sprite = new PIXI.Sprite();
sprite.filters = [new Glow()];
CanvasGradient.prototype.extra = null;
result = +(sprite.unset === undefined && PIXI.autoDetectRenderer().type === PIXI.RENDERER_TYPE.WEBGL);'

# As in V8.
gives 3 'function never() { if (never() = true) {} }
class Named {}
Named.lineNumber = 3;
result = Named.lineNumber;'
gives 1 'result = +(btoa("save!") === "c2F2ZSE=" && atob("c2F2ZSE=") === "save!");'

# The title screen comes before any save.
gives 4 'Scene_Title.prototype.create = () => { result = 4; };'

# The load screen is built, so a plugin finds its windows as it left them.
gives 6 'Scene_Load.prototype.create = function () { this._choiceWindow = { bonus: 6 }; };
const onLoadSuccess = Scene_Load.prototype.onLoadSuccess;
Scene_Load.prototype.onLoadSuccess = function () {
    onLoadSuccess.call(this);
    result = this._choiceWindow.bonus;
};'

# Without its page, a game starts as the editor's page would start it.
rm index.html
run 0 saveinfo --json save1.json
json '.party[0].next_exp' 6

# A save leaves nothing for the next: not in a manager or a table, on the disk, in the dice or on the clock.
# shellcheck disable=SC2016 # The dollar signs are JavaScript's.
plugin Leaky 'const extract = DataManager.extractSaveContents;
DataManager.extractSaveContents = function (contents) {
    extract.call(this, contents);
    const trace = [this._loads, $dataItems.length, require("fs").existsSync("seen"), Math.random(), Date.now()];
    this._loads = 1;
    $dataItems.push(null);
    require("fs").writeFileSync("seen", "");
    throw new Error("trace " + trace);
};'
engine mz Leaky
cp save1.json save2.json
run 1 savecheck --json save1.json save2.json
json '[.findings[] | select(.rule == "load-fails") | .message] | [length, (unique | length)]' '[2,1]'
