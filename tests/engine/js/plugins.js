var $plugins = [];
