core_sources += \
	lib/codec/codec.h
