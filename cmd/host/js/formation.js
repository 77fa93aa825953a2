// Who is in the party, and in what order.
'use strict';

const { label, refusal } = require('./refusal');

function placeOf(actor) {
    return $gameParty._actors.indexOf(actor.actorId());
}

// Party plugins can pin a member to a position, or to the battle party.
function keepingLocks(force, isPinned, job) {
    const members = force ? [] : $gameParty.allMembers().filter(Boolean);
    const fighters = $gameParty.battleMembers();
    const required = members.filter(actor => (actor._required || actor.isRequiredInParty?.()) && fighters.includes(actor));
    const places = members.map(placeOf);
    job();
    const moved = members.find((actor, i) => placeOf(actor) !== places[i] && isPinned(actor));
    if (moved) {
        throw refusal`the game has locked ${moved} in place`.unless('force');
    }
    const benched = required.find(actor => !$gameParty.battleMembers().includes(actor));
    if (benched) {
        throw refusal`the game requires ${benched} in battle`.unless('force');
    }
}

function addActor(request, actor) {
    if (placeOf(actor) >= 0) {
        throw refusal`${actor} is already in the party`;
    }
    if (!actor.currentClass()) {
        throw refusal`${actor} has class ${actor._classId}, which does not exist; the game would crash`;
    }
    $gameParty.addActor(actor.actorId());
    if (placeOf(actor) < 0) {
        throw refusal`the game does not let ${actor} join this party`;
    }
}

// The member may no longer exist. isFormationChangeOk is not asked: only events remove a member.
function removeActor({ actor: id, force }) {
    const member = label('actor', id);
    if ($gameParty._actors.every(other => other === id)) {
        throw refusal`${member} is the last member, and cannot leave`;
    }
    keepingLocks(force, actor => actor._locked && placeOf(actor) < 0, () => $gameParty.removeActor(id));
    if ($gameParty._actors.includes(id)) {
        throw refusal`the game does not let ${member} leave`;
    }
}

function setOrder({ order, force }) {
    keepingLocks(force, actor => actor._locked || !actor.isFormationChangeOk(), () => {
        order.forEach((id, place) => {
            const other = $gameParty._actors.indexOf(id, place);
            if (other > place) {
                $gameParty.swapOrder(place, other);
            }
        });
    });
    if (String($gameParty._actors) !== String(order)) {
        throw refusal`the game does not keep the party in that order`;
    }
}

Object.assign(exports, { addActor, removeActor, setOrder });
