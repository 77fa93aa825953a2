EXTRA_DIST += \
	tests/engine/index-mv.html \
	tests/engine/index.html \
	tests/engine/install.sh \
	tests/engine/js/actions.js \
	tests/engine/js/battle.js \
	tests/engine/js/battlers.js \
	tests/engine/js/main.js \
	tests/engine/js/plugins.js \
	tests/engine/js/plugins/Caps.js \
	tests/engine/js/plugins/ExtraSlot.js \
	tests/engine/js/plugins/IndependentItems.js \
	tests/engine/js/plugins/LevelUpHeal.js \
	tests/engine/js/plugins/ParamTags.js \
	tests/engine/js/plugins/PassiveStates.js \
	tests/engine/js/plugins/RandomChanges.js \
	tests/engine/js/plugins/SharedBanner.js \
	tests/engine/js/plugins/SmallParty.js \
	tests/engine/js/plugins/StatCache.js \
	tests/engine/js/rmmz_core.js \
	tests/engine/js/rmmz_managers.js \
	tests/engine/js/rmmz_objects.js \
	tests/engine/js/rmmz_scenes.js \
	tests/engine/js/rmmz_windows.js \
	tests/engine/js/world.js
