# shellcheck shell=bash source-path=SCRIPTDIR source=common.bash
# A game's scripts reach nothing outside the helper, and what they say stays text.
. "$SOURCE_DIR/tests/cmd/common.bash"

save=save/file1.rmmzsave
outside=$scratch/outside
mkdir "$outside"
echo 4242 >"$outside/secret.txt"
echo 'window.leaked = 4242;' >"$outside/Linked.js"

# spy SOURCE: a plugin that passes on whatever it finds in `leaked`, as Ada's name.
spy() {
    plugin Spy "const attempt = act => { try { act(); } catch (error) { window.refused = error; } };
        $1
        Game_Actor.prototype.name = () => 'found ' + (String(window.leaked).match(/4242/) ?? 'nothing');"
}

finds() {
    run 0 saveinfo --json "$save"
    json '[.rules, .party[0].name]' "[\"game\",\"found $1\"]"
}

# The spy works on the game's own files.
spy "window.leaked = require('fs').readFileSync('js/own.txt', 'utf8');"
engine mz Spy
echo 4242 >js/own.txt
finds 4242

spy "const fs = require('fs');
    for (const file of ['$outside/secret.txt', '../outside/secret.txt', 'js/../../outside/secret.txt']) {
        attempt(() => { window.leaked += fs.readFileSync(file, 'utf8'); });
        attempt(() => {
            const request = new XMLHttpRequest();
            request.open('GET', file, false);
            request.send();
            window.leaked += request.responseText;
        });
    }
    attempt(() => { window.leaked += process.env.SECRET; });"
SECRET=4242 finds nothing

# Its writes stay in memory, and it starts no program.
spy "const fs = require('fs');
    attempt(() => fs.writeFileSync('$outside/written', 'x'));
    attempt(() => fs.mkdirSync('$outside/folder'));
    attempt(() => fs.unlinkSync('$outside/secret.txt'));
    attempt(() => fs.writeFileSync('written', 'x'));
    attempt(() => fs.writeFileSync('save/file2.rmmzsave', 'x'));
    attempt(() => fs.unlinkSync('save/global.rmmzsave'));
    attempt(() => require('child_process').execSync('touch $outside/ran'));
    attempt(() => require('child_process').spawn('touch', ['$outside/ran']));
    attempt(() => std.open('$outside/opened', 'w'));
    attempt(() => import('os').then(os => os.mkdir('$outside/imported'), () => {}));"
cp -R . "$scratch/before"
finds nothing
same "$(ls "$outside")" $'Linked.js\nsecret.txt'
diff -r . "$scratch/before"

# Links that lead out of the game are not followed.
ln -s "$outside/secret.txt" data/secret.txt
spy "attempt(() => { window.leaked = require('fs').readFileSync('data/secret.txt', 'utf8'); });"
finds nothing

# Without a script, the game would be another.
engine mz Linked Spy
for target in "$outside/Linked.js" "$outside"; do
    ln -s "$target" js/plugins/Linked.js
    run 0 saveinfo --json "$save"
    json '[.rules, .party[0].name]' '[null,"Ada"]'
    has "$out" 'js/plugins/Linked.js is a symbolic link'
    rm js/plugins/Linked.js
done

is_plain() {
    for control in $'\e' $'\a' $'\r' $'\u009b'; do
        lacks "$out$err" "$control"
    done
    has "$out$err" marker
}
escapes='\x1b]0;title\x07\x1b[2J\x9b2J\rmarker'

plugin Names "Game_Enemy.prototype.name = Game_Actor.prototype.name = () => '$escapes';"
engine mz Names
run 0 saveinfo "$save"
is_plain
run 0 dbinfo --save "$save" data turns 4
is_plain

plugin Throws "DataManager.extractSaveContents = () => { throw new Error('$escapes'); };"
engine mz Throws
run 0 saveinfo "$save"
is_plain
run 1 savecheck "$save"
is_plain
run 1 saveedit "$save" level Ada 12
is_plain
