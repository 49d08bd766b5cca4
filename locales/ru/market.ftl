refusal-order-short = Для заказа не хватает рыбы.
refusal-order-filled = Сегодняшний заказ уже сдан.
refusal-nothing-to-gather = Здесь нечего собирать.
refusal-regrowing = Пока пусто. Загляни после { $time }.
refusal-not-at-fire = Для этого нужен костёр.
