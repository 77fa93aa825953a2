// Passes each request to the module that serves it.

const requests = Object.assign(
    Object.create(null),
    require('./game').requests,
    require('./facts').requests,
    require('./damage').requests,
    require('./actions').requests,
    require('./patch').requests,
    require('./trial').requests,
);

// If this gives true, the host goes back to its checkpoint of the heap, so that one save leaves nothing
// for the next. The first time, it takes the checkpoint.
exports.prepare = request => {
    const startsAfresh = ['load', 'newGame', 'battleTest'].includes(request.op);
    if (startsAfresh) {
        require('./game').openLoadScreen();
    }
    return startsAfresh;
};

exports.answer = (request, text) => {
    const serve = requests[request.op];
    if (!serve) {
        throw new Error(`unknown request: ${request.op}`);
    }
    return serve(request, text);
};
