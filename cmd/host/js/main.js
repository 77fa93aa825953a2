// Passes each request to the module that serves it.

const requests = Object.assign(
    Object.create(null),
    require('./game').requests,
    require('./facts').requests,
    require('./actions').requests,
    require('./patch').requests,
);

exports.answer = (request, text) => {
    const serve = requests[request.op];
    if (!serve) {
        throw new Error(`unknown request: ${request.op}`);
    }
    return serve(request, text);
};
