unit_sources += \
	tests/check/assets_test.c \
	tests/check/rules_test.c \
	tests/check/save_test.c
