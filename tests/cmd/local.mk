EXTRA_DIST += tests/cmd/common.bash
TESTS += tests/cmd/dbcheck.sh
EXTRA_DIST += tests/cmd/dbcheck.sh
TESTS += tests/cmd/saves.sh
EXTRA_DIST += tests/cmd/saves.sh
