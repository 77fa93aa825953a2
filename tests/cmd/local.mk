EXTRA_DIST += tests/cmd/common.bash
