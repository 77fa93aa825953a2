unit_sources += \
	tests/db/compiler_test.c \
	tests/db/script_memo_test.c \
	tests/db/script_test.c \
	tests/db/walk_plugins_test.c \
	tests/db/walk_test.c
