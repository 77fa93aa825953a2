unit_sources += \
	tests/report/bugfables_test.c \
	tests/report/map_test.c \
	tests/report/sheet_test.c \
	tests/report/summary_test.c \
	tests/report/typed_test.c
