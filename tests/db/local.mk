unit_sources += \
	tests/db/walk_test.c
