unit_sources += \
	tests/check/rules_test.c \
	tests/check/save_test.c
