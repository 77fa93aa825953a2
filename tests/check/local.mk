unit_sources += \
	tests/check/rules_test.c
