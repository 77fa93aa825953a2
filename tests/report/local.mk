unit_sources += \
	tests/report/summary_test.c
