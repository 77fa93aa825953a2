unit_sources += \
	tests/diff/align_test.c \
	tests/diff/merge_test.c \
	tests/diff/saves_test.c
