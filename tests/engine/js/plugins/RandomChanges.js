// Gaining gold changes a graph of objects at random, by the amount of gold. The save also keeps a
// description of the graph, and loading throws unless the two agree.
'use strict';

(() => {
    const hasReferences = Utils.RPGMAKER_NAME === 'MV';
    const isObject = value => typeof value === 'object' && value !== null;
    let state = 1;

    function below(bound) {
        state = state * 48271 % 2147483647;
        return state % bound;
    }

    function objectsIn(value, found = []) {
        if (isObject(value) && !found.includes(value)) {
            found.push(value);
            Object.values(value).forEach(inner => objectsIn(inner, found));
        }
        return found;
    }

    function describe(value, seen) {
        if (!isObject(value)) return JSON.stringify(value ?? null);
        if (hasReferences && seen.includes(value)) return `#${seen.indexOf(value)}`;
        seen.push(value);
        if (Array.isArray(value)) return `[${Array.from(value, inner => describe(inner, seen))}]`;
        const keys = Object.keys(value).filter(key => key !== '@').sort();
        return `${value.constructor.name}{${keys.map(key => `${key}:${describe(value[key], seen)}`)}}`;
    }

    function randomValue(holder, objects) {
        const other = objects[below(objects.length)];
        const canShare = hasReferences || !objectsIn(other).includes(holder);
        const shared = canShare ? other : null;
        const values = [below(9), 'a"~/é', null, {}, [], [null, {}], new Game_Item(), shared, { a: shared }];
        return values[below(values.length)];
    }

    function change(graph) {
        const objects = objectsIn(graph);
        const holder = objects[below(objects.length)];
        const value = randomValue(holder, objects);
        const choice = below(5);
        if (!Array.isArray(holder)) {
            const key = ['a', 'b', '2', '1', 'x/y', ''][below(6)];
            if (choice === 0) delete holder[key];
            else holder[key] = value;
        } else if (choice === 0) {
            holder.reverse();
        } else if (choice === 1) {
            holder.shift();
        } else if (choice === 2) {
            holder.unshift(value);
        } else {
            holder[below(holder.length + 2)] = value;
        }
    }

    const { gainGold } = Game_Party.prototype;
    Game_Party.prototype.gainGold = function (amount) {
        gainGold.call(this, amount);
        state = this.gold() * 7919;
        for (let count = 1 + below(6); count > 0; count--) change($gameSystem._graph);
        $gameSystem._described = describe($gameSystem._graph, []);
    };

    const { extractSaveContents } = DataManager;
    DataManager.extractSaveContents = function (contents) {
        extractSaveContents.call(this, contents);
        if (!$gameSystem._graph) $gameSystem._graph = { a: [1, {}], b: {} };
        const found = describe($gameSystem._graph, []);
        if ($gameSystem._described && found !== $gameSystem._described) {
            throw new Error(`the save has ${found}, not ${$gameSystem._described}`);
        }
    };
})();
