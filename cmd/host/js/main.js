// Passes each request to the module that serves it.

function requestsOf(name) {
    try {
        return require(name).requests;
    } catch (error) {
        if (!error.message.includes(name.slice(2))) {
            throw error;
        }
        return {};
    }
}

const requests = Object.assign(Object.create(null), ...['./game', './facts', './actions', './patch'].map(requestsOf));

exports.answer = (request, text) => {
    const serve = requests[request.op];
    if (!serve) {
        throw new Error(`unknown request: ${request.op}`);
    }
    return serve(request, text);
};
