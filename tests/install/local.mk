install_tests = \
	tests/install/completions.sh \
	tests/install/exports.sh \
	tests/install/installed.sh \
	tests/install/manual.sh
TESTS += $(install_tests)
EXTRA_DIST += $(install_tests) tests/install/exports.txt
