// The map and those who stand on it. Nobody walks, and no event runs.
'use strict';

class Game_Interpreter extends Initialized {
    initialize() {
        Object.assign(this, { _depth: 0, _mapId: 0, _eventId: 0, _list: null, _index: 0 });
    }

    isRunning() {
        return Boolean(this._list);
    }
}

class Game_CommonEvent extends Initialized {}

class Game_Character extends Initialized {
    initialize() {
        this.locate(0, 0);
        this._direction = 2;
        this.setImage('', 0);
    }

    get x() {
        return this._x;
    }

    get y() {
        return this._y;
    }

    direction() {
        return this._direction;
    }

    locate(x, y) {
        Object.assign(this, { _x: x, _y: y, _realX: x, _realY: y });
    }

    setImage(name, index) {
        const signs = name.match(/^[!$]+/);
        Object.assign(this, { _tileId: 0, _characterName: name, _characterIndex: index,
            _isObjectCharacter: signs && signs[0].includes('!') });
    }

    dressAs(actor) {
        this.setImage(actor?.characterName() ?? '', actor?.characterIndex() ?? 0);
    }
}

class Game_Vehicle extends Game_Character {}

class Game_Event extends Game_Character {
    initialize(mapId, eventId) {
        super.initialize();
        Object.assign(this, { _mapId: mapId, _eventId: eventId });
        this.locate(this.event().x, this.event().y);
    }

    event() {
        return $dataMap.events[this._eventId];
    }
}

class Game_Follower extends Game_Character {
    initialize(memberIndex) {
        super.initialize();
        this._memberIndex = memberIndex;
    }
}

class Game_Followers extends Initialized {
    initialize() {
        this._visible = $dataSystem.optFollowers;
        this._data = [1, 2, 3].map(index => new Game_Follower(index));
    }

    refresh() {
        const fighters = this._visible ? $gameParty.battleMembers() : [];
        for (const follower of this._data) follower.dressAs(fighters[follower._memberIndex]);
    }
}

class Game_Player extends Game_Character {
    initialize() {
        super.initialize();
        this._vehicleType = 'walk';
        this.clearTransferInfo();
        this._followers = new Game_Followers();
    }

    refresh() {
        this.dressAs($gameParty.leader());
        this._followers.refresh();
    }

    clearTransferInfo() {
        this.reserveTransfer(0, 0, 0, 0, 0);
        Object.assign(this, { _transferring: false, _needsMapReload: false });
    }

    reserveTransfer(mapId, x, y, direction, fadeType) {
        Object.assign(this, { _transferring: true, _newMapId: mapId, _newX: x, _newY: y,
            _newDirection: direction, _fadeType: fadeType });
    }

    requestMapReload() {
        this._needsMapReload = true;
    }

    isTransferring() {
        return this._transferring;
    }

    newMapId() {
        return this._newMapId;
    }

    performTransfer() {
        if (!this._transferring) return;
        if (this._needsMapReload || this._newMapId !== $gameMap.mapId()) $gameMap.setup(this._newMapId);
        this._direction = this._newDirection || this._direction;
        this.locate(this._newX, this._newY);
        this.refresh();
        this.clearTransferInfo();
    }
}

class Game_Map extends Initialized {
    initialize() {
        Object.assign(this, { _interpreter: new Game_Interpreter(), _mapId: 0, _tilesetId: 0, _events: [],
            _commonEvents: [], _vehicles: [], _needsRefresh: false });
    }

    setup(mapId) {
        this._mapId = mapId;
        this._tilesetId = $dataMap.tilesetId;
        this._events = $dataMap.events.map(event => event && new Game_Event(mapId, event.id));
        this.refresh();
    }

    mapId() {
        return this._mapId;
    }

    events() {
        return this._events.filter(Boolean);
    }

    isEventRunning() {
        return this._interpreter.isRunning();
    }

    requestRefresh() {
        this._needsRefresh = true;
    }

    refresh() {
        this._needsRefresh = false;
    }
}

Object.assign(window, { Game_Interpreter, Game_CommonEvent, Game_Character, Game_Vehicle, Game_Event,
    Game_Follower, Game_Followers, Game_Player, Game_Map });
