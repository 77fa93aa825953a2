// Runs the manual's console snippets against a mock page: node browser.js MANUAL mv|mz SAVE.
// The slot is downloaded, edited by saveedit and put back. Prints the gold that is then stored.
"use strict";
const assert = require("assert");
const { execFileSync } = require("child_process");
const fs = require("fs");
const zlib = require("zlib");

const [manual, engine, save] = process.argv.slice(2);
const snippets = fs.readFileSync(manual, "utf8").match(/^{\n[^]*?^}$/gm);
const [download, putBack] = snippets.slice(engine === "mv" ? 0 : 2);
const key = engine === "mv" ? "RPG File1" : "rmmzsave.7.file1";
const decoders = {
    mv: data => execFileSync("saveconv", ["--to", "json", "-"],
        { input: data, stdio: "pipe", maxBuffer: Infinity }).toString(),
    mz: data => zlib.inflateSync(Buffer.from(data, "latin1")).toString(),
};

const stored = new Map();
let element;
const page = {
    localStorage: { getItem: name => stored.get(name), setItem: stored.set.bind(stored) },
    localforage: { getItem: async name => stored.get(name), setItem: stored.set.bind(stored) },
    StorageManager: {
        webStorageKey: slot => `RPG File${slot}`,
        forageKey: name => `rmmzsave.7.${name}`,
        zipToJson: async data => decoders.mz(data),
    },
    LZString: { decompressFromBase64: decoders.mv },
    URL: { createObjectURL: blob => blob },
    document: { createElement: () => (element = { click() {}, remove() {} }), body: { append() {} } },
};

function paste(snippet) {
    const AsyncFunction = (async () => {}).constructor;
    return AsyncFunction(...Object.keys(page), snippet)(...Object.values(page));
}

async function choose(bytes) {
    await paste(putBack);
    element.files = [new Blob([bytes])];
    await element.onchange();
}

async function main() {
    await assert.rejects(paste(download), /empty/);
    await assert.rejects(paste(putBack), /empty/);

    const original = fs.readFileSync(save, "utf8");
    stored.set(key, original);
    await paste(download);
    const file = element.download;
    fs.writeFileSync(file, Buffer.from(await element.href.arrayBuffer()));
    assert.deepStrictEqual(fs.readFileSync(file), fs.readFileSync(save));

    await assert.rejects(choose("a shopping list"));
    assert.strictEqual(stored.get(key), original);

    execFileSync("saveedit", [file, "gold 4321"], { stdio: "pipe" });
    await choose(fs.readFileSync(file));
    console.log(JSON.parse(decoders[engine](stored.get(key))).party._gold);
}

main();
