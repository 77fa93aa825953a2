EXTRA_DIST += \
	debian/changelog \
	debian/control \
	debian/copyright \
	debian/librpgkit-dev.examples \
	debian/librpgkit-dev.install \
	debian/librpgkit1.install \
	debian/rpgkit-tools.examples \
	debian/rpgkit-tools.install \
	debian/rules \
	debian/source/format
