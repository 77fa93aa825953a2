// Passes each request to the module that serves it.

const requests = Object.assign(
    Object.create(null),
    require('./game').requests,
    require('./facts').requests,
    require('./actions').requests,
    require('./patch').requests,
    require('./trial').requests,
);

// Before these the host puts the heap back as it was after booting, so one save leaves nothing for the next.
exports.startsAfresh = request => ['load', 'newGame', 'battleTest'].includes(request.op);

exports.answer = (request, text) => {
    const serve = requests[request.op];
    if (!serve) {
        throw new Error(`unknown request: ${request.op}`);
    }
    return serve(request, text);
};
