// Why a damage formula fails.

const errors = require('./errors');

// Game_Action.evalDamageFormula hides exceptions and NaN. So it is given a formula that evaluates the real
// one, with whatever names a plugin puts in scope, and keeps the outcome.
const PROBE = 'try { $probe.value = eval($probe.formula); } catch (error) { $probe.error = error; } 0';

// `evaluate` calls evalDamageFormula for the item. Gives {message, error}, or null if the formula works.
function formulaFailure(item, evaluate) {
    const { formula } = item.damage;
    const probe = { formula };
    globalThis.$probe = probe;
    item.damage.formula = PROBE;
    try {
        evaluate();
    } catch {
        // Only what the formula itself throws counts, and the probe has that.
    }
    item.damage.formula = formula;
    if ('error' in probe) {
        return { message: `throws ${errors.describe(probe.error)}`, error: probe.error };
    }
    // A formula that only calls something is meant to give nothing.
    const isUnknownStat = 'value' in probe && probe.value === undefined && /^\s*[ab]\.\w+[\s;]*$/.test(formula);
    return Number.isNaN(probe.value) || isUnknownStat ? { message: 'gives NaN' } : null;
}

exports.formulaFailure = formulaFailure;
