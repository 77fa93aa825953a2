host_sources = \
	cmd/host/channel.c \
	cmd/host/channel.h \
	cmd/host/confine.c \
	cmd/host/confine.h \
	cmd/host/heap.c \
	cmd/host/heap.h \
	cmd/host/main.c \
	cmd/host/modules.h \
	cmd/host/natives.c \
	cmd/host/natives.h \
	cmd/host/prefilter.c \
	cmd/host/prefilter.h \
	cmd/host/regexp.c \
	cmd/host/regexp.h \
	cmd/host/system.h \
	cmd/host/system_linux.c
host_scripts = \
	cmd/host/js/absorber.js \
	cmd/host/js/actions.js \
	cmd/host/js/bag.js \
	cmd/host/js/battle.js \
	cmd/host/js/carry.js \
	cmd/host/js/clock.js \
	cmd/host/js/damage.js \
	cmd/host/js/dice.js \
	cmd/host/js/disk.js \
	cmd/host/js/dom.js \
	cmd/host/js/engine.js \
	cmd/host/js/errors.js \
	cmd/host/js/events.js \
	cmd/host/js/facts.js \
	cmd/host/js/formation.js \
	cmd/host/js/formula.js \
	cmd/host/js/fs.js \
	cmd/host/js/game.js \
	cmd/host/js/gear.js \
	cmd/host/js/goods.js \
	cmd/host/js/growth.js \
	cmd/host/js/libraries.js \
	cmd/host/js/main.js \
	cmd/host/js/media.js \
	cmd/host/js/network.js \
	cmd/host/js/nwjs.js \
	cmd/host/js/page.js \
	cmd/host/js/patch.js \
	cmd/host/js/path.js \
	cmd/host/js/pixi.js \
	cmd/host/js/refusal.js \
	cmd/host/js/regexp.js \
	cmd/host/js/scratch.js \
	cmd/host/js/snapshot.js \
	cmd/host/js/splicer.js \
	cmd/host/js/storage.js \
	cmd/host/js/trial.js \
	cmd/host/js/url.js \
	cmd/host/js/use.js \
	cmd/host/js/v8.js \
	cmd/host/js/window.js
EXTRA_DIST += $(host_sources) $(host_scripts) cmd/host/embed.sh

# The library looks for rpgkit/rpgkit-host beside the file that holds its code.
hostexecdir = $(pkglibdir)
hostexec_SCRIPTS = cmd/host/rpgkit-host
host_links = bin/rpgkit lib/.libs/rpgkit tests/rpgkit
CLEANFILES += cmd/host/rpgkit-host cmd/host/embedded.c $(host_links)

cmd/host/embedded.c: cmd/host/embed.sh $(host_scripts) Makefile
	$(AM_V_GEN)$(MKDIR_P) cmd/host && \
	(cd $(srcdir) && $(SHELL) cmd/host/embed.sh $(host_scripts)) >$@.new && mv $@.new $@

# Sanitizers cannot run confined. Automake's own rule would put CFLAGS last.
cmd/host/rpgkit-host: cmd/host/embedded.c $(host_sources) lib/frames.h config.h
	$(AM_V_CCLD)$(CC) -I. $(AM_CPPFLAGS) $(QUICKJS_CFLAGS) $(SECCOMP_CFLAGS) $(CPPFLAGS) \
		$(AM_CFLAGS) $(CFLAGS) $(LDFLAGS) -fno-sanitize=all -o $@ cmd/host/embedded.c \
		$$(printf '$(srcdir)/%s\n' $(host_sources) | grep '\.c$$') $(QUICKJS_LIBS) $(SECCOMP_LIBS)
	$(AM_V_at)for link in $(host_links); do \
		$(MKDIR_P) $${link%/*} && rm -f $$link && \
		$(LN_S) '$(abs_top_builddir)/cmd/host' $$link || exit; \
	done
