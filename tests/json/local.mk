unit_sources += \
	tests/json/documents.c \
	tests/json/documents.h \
	tests/json/index_test.c \
	tests/json/patch_test.c \
	tests/json/tree_test.c \
	tests/json/value_test.c
