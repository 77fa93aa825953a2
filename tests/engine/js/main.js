// MV's page lists the engine's files. MZ's has only this one, which adds the others.
'use strict';

(() => {
    function addScripts(names) {
        let left = names.length;
        for (const name of names) {
            const script = document.createElement('script');
            script.src = `js/${name}.js`;
            script.async = false;
            script.onload = () => {
                if (--left === 0) PluginManager.setup($plugins);
            };
            document.body.appendChild(script);
        }
    }

    if (window.SceneManager) {
        PluginManager.setup($plugins);
    } else {
        addScripts(['rmmz_core', 'rmmz_managers', 'rmmz_objects', 'battlers', 'actions', 'world',
            'battle', 'rmmz_scenes', 'rmmz_windows', 'plugins']);
    }
    window.addEventListener('load', () => SceneManager.run(Scene_Boot));
})();
