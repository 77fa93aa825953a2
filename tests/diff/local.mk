unit_sources += \
	tests/diff/saves_test.c
