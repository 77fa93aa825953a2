unit_sources += \
	tests/rules/param_test.c
