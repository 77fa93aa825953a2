// Passes each request to the module that serves it.

const requests = Object.assign(
    Object.create(null),
    require('./game').requests,
    require('./facts').requests,
    require('./damage').requests,
    require('./actions').requests,
    require('./battle').requests,
    require('./patch').requests,
    require('./trial').requests,
);

// As in heap.h.
const NONE = 0;
const BOOTED = 1;
const STAGED = 2;

// The checkpoint of the heap that the host is to go back to, if any, so that one save or battle leaves
// nothing for the next. The first time, it takes the checkpoint.
exports.prepare = request => {
    if (['load', 'newGame', 'battleTest'].includes(request.op)) {
        require('./game').openLoadScreen();
        return BOOTED;
    }
    if (request.op === 'battle') {
        require('./battle').stage(request);
        return STAGED;
    }
    return NONE;
};

exports.answer = (request, text) => {
    const serve = requests[request.op];
    if (!serve) {
        throw new Error(`unknown request: ${request.op}`);
    }
    return serve(request, text);
};
