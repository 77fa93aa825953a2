unit_sources += \
	tests/save/bugfables_test.c \
	tests/save/fixture.c \
	tests/save/fixture.h \
	tests/save/jsonex_test.c \
	tests/save/write_test.c
