core_sources += \
	lib/codec/codec.c \
	lib/codec/codec.h \
	lib/codec/disguise.c \
	lib/codec/disguise.h
