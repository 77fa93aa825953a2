core_sources += \
	lib/io/backup.h \
	lib/io/file.h \
	lib/io/source.h \
	lib/io/write.h
