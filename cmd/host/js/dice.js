// Loaded dice, for finding the ends of a range.

const HIGHEST_ROLL = 1 - 1e-9;
// After so many, the dice are fair again: a script may be rolling until it gets another number.
const MOST_ROLLS = 10000;

// What `ask` gives if the dice always give this.
function rolling(roll, ask) {
    const { random } = Math;
    let count = 0;
    Math.random = () => (count++ < MOST_ROLLS ? roll : random());
    try {
        return ask();
    } finally {
        Math.random = random;
    }
}

Object.assign(exports, { HIGHEST_ROLL, rolling });
