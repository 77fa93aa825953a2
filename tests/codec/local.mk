unit_sources += \
	tests/codec/codec_test.c
