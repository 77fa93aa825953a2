// PIXI's scene graph, without rendering. Display objects are real, since their unset fields must not
// read as true; the rest absorbs. The engine calls these constructors as functions, so they are not classes.

const { absorber, absorbUnknown, ignore } = require('./absorber');

// Makes `Class` extend `Base`, with the properties and accessors of `members`.
function define(Class, Base, members) {
    Object.setPrototypeOf(Class.prototype, Base.prototype);
    Object.defineProperties(Class.prototype, Object.getOwnPropertyDescriptors(members));
}

function Point(x = 0, y = 0) {
    this.x = x;
    this.y = y;
}
define(Point, Object, {
    set(x = 0, y = x) {
        this.x = x;
        this.y = y;
        return this;
    },
    copyFrom(point) {
        return this.set(point.x, point.y);
    },
    copy(point) {
        return this.set(point.x, point.y);
    },
    clone() {
        return new Point(this.x, this.y);
    },
    equals(point) {
        return this.x === point.x && this.y === point.y;
    },
});

function ObservablePoint(callback, scope, x, y) {
    Point.call(this, x, y);
}
define(ObservablePoint, Point, {});

function Rectangle(x = 0, y = 0, width = 0, height = 0) {
    this.x = +x;
    this.y = +y;
    this.width = +width;
    this.height = +height;
}
define(Rectangle, Object, {
    get left() {
        return this.x;
    },
    get right() {
        return this.x + this.width;
    },
    get top() {
        return this.y;
    },
    get bottom() {
        return this.y + this.height;
    },
    clone() {
        return new Rectangle(this.x, this.y, this.width, this.height);
    },
    copyFrom({ x, y, width, height }) {
        return Object.assign(this, { x, y, width, height });
    },
    contains(x, y) {
        return x >= this.left && x < this.right && y >= this.top && y < this.bottom;
    },
    pad(x = 0, y = x) {
        Rectangle.call(this, this.x - x, this.y - y, this.width + 2 * x, this.height + 2 * y);
        return this;
    },
});
Rectangle.prototype.copy = Rectangle.prototype.copyFrom;
ignore(Rectangle.prototype, 'fit enlarge ceil');

function BaseTexture(source) {
    this.source = source;
    this.width = source?.width ?? 0;
    this.height = source?.height ?? 0;
}
ignore(BaseTexture.prototype, 'update dirty destroy setSize');
// Present in the prototypes so that assigning them does not go through the absorber, which is slow.
Object.assign(BaseTexture.prototype, { source: null, width: 0, height: 0, mipmap: false, scaleMode: 0 });
absorbUnknown(BaseTexture);

function Texture(baseTexture = new BaseTexture(), frame = new Rectangle()) {
    this.baseTexture = baseTexture;
    this.frame = this._frame = frame;
}
define(Texture, Object, {
    baseTexture: null,
    frame: null,
    _frame: null,
    _updateID: 0,
    get width() {
        return this.frame.width;
    },
    get height() {
        return this.frame.height;
    },
});
absorbUnknown(Texture);
Texture.EMPTY = new Texture();
Texture.WHITE = new Texture();

function Filter() {
    this.uniforms = absorber();
    this.enabled = true;
}
absorbUnknown(Filter);

function ColorMatrixFilter() {
    Filter.call(this);
}
define(ColorMatrixFilter, Filter, { _loadMatrix() {} });

function DisplayObject() {
    this.transform = { position: new Point(), scale: new Point(1, 1), pivot: new Point(), skew: new Point() };
    this.alpha = 1;
    this.visible = true;
    this.parent = null;
}
define(DisplayObject, Object, {
    rotation: 0,
    angle: 0,
    zIndex: 0,
    renderable: true,
    worldAlpha: 1,
    worldVisible: true,
    mask: null,
    filterArea: null,
    _filters: null,
    _bounds: absorber(),
    worldTransform: absorber({
        a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0,
        apply: point => new Point(point.x, point.y),
        applyInverse: point => new Point(point.x, point.y),
    }),
    get x() {
        return this.transform.position.x;
    },
    set x(value) {
        this.transform.position.x = value;
    },
    get y() {
        return this.transform.position.y;
    },
    set y(value) {
        this.transform.position.y = value;
    },
    get filters() {
        return this._filters;
    },
    set filters(filters) {
        this._filters = filters;
    },
    getBounds() {
        return new Rectangle(this.x, this.y, this.width, this.height);
    },
    getLocalBounds() {
        return new Rectangle(0, 0, this.width, this.height);
    },
    getGlobalPosition() {
        return this.position.clone();
    },
    toGlobal: point => new Point(point.x, point.y),
    toLocal: point => new Point(point.x, point.y),
    setParent(parent) {
        parent.addChild(this);
        return parent;
    },
    destroy() {
        this.parent?.removeChild(this);
        this._destroyed = true;
    },
});
ignore(DisplayObject.prototype, `updateTransform displayObjectUpdateTransform containerUpdateTransform setTransform
    calculateBounds render renderCanvas renderWebGL _render _renderCanvas _renderWebGL`);

for (const name of ['position', 'scale', 'pivot', 'skew']) {
    Object.defineProperty(DisplayObject.prototype, name, {
        configurable: true,
        get() {
            return this.transform[name];
        },
        set(point) {
            this.transform[name].copyFrom(point);
        },
    });
}

// Gives `Class` methods that only return the object, so that calls can be chained.
function chain(Class, names) {
    for (const name of names.split(/\s+/)) {
        Class.prototype[name] = function () {
            return this;
        };
    }
}
chain(DisplayObject, 'on once off emit addListener removeListener removeAllListeners');

function Container() {
    DisplayObject.call(this);
    this.children = [];
}
define(Container, DisplayObject, {
    width: 0,
    height: 0,
    addChild(...children) {
        for (const child of children) {
            adopt(this, child, Infinity);
        }
        return children[0];
    },
    addChildAt(child, index) {
        return adopt(this, child, index);
    },
    removeChild(...children) {
        for (const child of children) {
            release(this, this.children.indexOf(child));
        }
        return children[0];
    },
    removeChildAt(index) {
        return release(this, index);
    },
    removeChildren(begin = 0, end = this.children.length) {
        return this.children.slice(begin, end).map(() => release(this, begin));
    },
    getChildAt(index) {
        return this.children[index];
    },
    getChildIndex(child) {
        return this.children.indexOf(child);
    },
    getChildByName(name) {
        return this.children.find(child => child.name === name) ?? null;
    },
    setChildIndex(child, index) {
        adopt(this, child, index);
    },
    swapChildren(a, b) {
        const [i, j] = [this.children.indexOf(a), this.children.indexOf(b)];
        [this.children[i], this.children[j]] = [b, a];
    },
});
ignore(Container.prototype, 'sortChildren onChildrenChange');

function adopt(parent, child, index) {
    child.parent?.removeChild(child);
    child.parent = parent;
    parent.children.splice(index, 0, child);
    return child;
}

function release(parent, index) {
    const child = parent.children[index];
    if (child) {
        parent.children.splice(index, 1);
        child.parent = null;
    }
    return child;
}

function Sprite(texture) {
    Container.call(this);
    this._anchor = new Point();
    this._texture = texture ?? Texture.EMPTY;
}
define(Sprite, Container, {
    tint: 0xffffff,
    blendMode: 0,
    get anchor() {
        return this._anchor;
    },
    set anchor(point) {
        this._anchor.copyFrom(point);
    },
    get texture() {
        return this._texture;
    },
    set texture(texture) {
        this._texture = texture;
    },
    containsPoint: () => false,
});
ignore(Sprite.prototype, 'setTexture calculateVertices _onTextureUpdate');
Sprite.from = Sprite.fromImage = () => new Sprite();

function TilingSprite(texture) {
    Sprite.call(this, texture);
    this.tilePosition = new Point();
    this.tileScale = new Point(1, 1);
}
define(TilingSprite, Sprite, {});

function Text(text, style) {
    Sprite.call(this);
    this.text = text;
    this.style = style ?? {};
}
define(Text, Sprite, { updateText() {} });

function Graphics() {
    Container.call(this);
    this.graphicsData = absorber();
}
define(Graphics, Container, {});
chain(Graphics, `clear beginFill beginTextureFill endFill lineStyle moveTo lineTo arc arcTo bezierCurveTo closePath
    quadraticCurveTo drawRect drawRoundedRect drawCircle drawEllipse drawPolygon drawShape drawStar beginHole endHole`);

// Both kinds of layer in pixi-tilemap.
function TileLayer() {
    Container.call(this);
}
define(TileLayer, Container, {});
ignore(TileLayer.prototype, 'clear setBitmaps addRect');

function CompositeRectTileLayer() {
    TileLayer.call(this);
    this.addChild(new TileLayer());
}
define(CompositeRectTileLayer, TileLayer, {});

function Application() {
    this.stage = new Container();
}
absorbUnknown(Application);

// Their static members, such as Texture.from, absorb too.
for (const Class of [BaseTexture, Texture, Filter, Application]) {
    Object.setPrototypeOf(Class, absorber());
}

const BLEND_MODES = { NORMAL: 0, ADD: 1, MULTIPLY: 2, SCREEN: 3 };
const SCALE_MODES = { LINEAR: 0, NEAREST: 1 };
const RENDERER_TYPE = { UNKNOWN: 0, WEBGL: 1, CANVAS: 2 };

// Some plugins refuse to start without WebGL, which every player has.
function makeRenderer() {
    return absorber({ type: RENDERER_TYPE.WEBGL });
}

exports.makePixi = version => absorber({
    VERSION: version,
    Point, ObservablePoint, Rectangle, BaseTexture, Texture, Filter, Application,
    DisplayObject, Container, Sprite, TilingSprite, Text, Graphics,
    ParticleContainer: Container,
    BLEND_MODES: absorber(BLEND_MODES),
    SCALE_MODES,
    RENDERER_TYPE,
    autoDetectRenderer: makeRenderer,
    WebGLRenderer: makeRenderer,
    filters: absorber({ ColorMatrixFilter }),
    extras: absorber({ TilingSprite, PictureTilingSprite: TilingSprite, PictureSprite: Sprite }),
    particles: absorber({ ParticleContainer: Container }),
    tilemap: absorber({ ZLayer: TileLayer, RectTileLayer: TileLayer, CompositeRectTileLayer }),
    // PIXI 2's names, which the first versions of MV use.
    DisplayObjectContainer: Container,
    Stage: Container,
    WEBGL_RENDERER: RENDERER_TYPE.WEBGL,
    blendModes: BLEND_MODES,
    scaleModes: SCALE_MODES,
});
