EXTRA_DIST += tests/cmd/common.bash
TESTS += tests/cmd/dbcheck.sh
EXTRA_DIST += tests/cmd/dbcheck.sh
TESTS += tests/cmd/saves.sh
EXTRA_DIST += tests/cmd/saves.sh
TESTS += tests/cmd/browser.sh tests/cmd/queries.sh tests/cmd/slots.sh
EXTRA_DIST += tests/cmd/browser.js tests/cmd/browser.sh tests/cmd/queries.sh tests/cmd/slots.sh
