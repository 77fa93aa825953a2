// What the shop's lists decide. Nothing is drawn.
'use strict';

class Window_ShopBuy extends Initialized {
    makeItemList() {
        this._data = this._shopGoods.map(([kind, id]) => [$dataItems, $dataWeapons, $dataArmors][kind][id]);
    }

    price(item) {
        return item.price;
    }
}

class Window_ShopSell extends Initialized {
    isEnabled(item) {
        return item.price > 0;
    }
}

Object.assign(window, { Window_ShopBuy, Window_ShopSell });
