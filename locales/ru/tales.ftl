bag-tales = Байки
    .about = Легенды, рыбы с именами и кто идёт на какой ритм.
tales-legends = Легенды
tales-named = С именами
tales-table = Ритмы

tales-water = Живёт
tales-odds = Шанс
tales-one-in = 1 поклёвка из { $n }
tales-trail = Всё ближе
tales-best = Твой рекорд
tales-conditions = Клюнет, только когда стоят все галочки:
tales-trail-about = Со всеми галочками любая поклёвка может оказаться легендой и заполняет шкалу. Полная шкала — возьмёт наверняка.
tales-caught-about = Она уже была в твоих руках. Может, выйдет и снова.
tales-ask = Расспросить рыбака

gate-lure-light = Приманка лёгкая для твоего удилища
gate-lure-normal = Приманка средняя для твоего удилища
gate-lure-heavy = Приманка тяжёлая для твоего удилища
gate-casts = Сделай за всё время забросов: больше { $n }
gate-even = Один заброс провожает, на втором берёт
gate-cadence = Такой ритм:
gate-trolling-slow = Веди приманку за лодкой на малом ходу
gate-trolling-fast = Веди за лодкой быстро: зажми фрикцион
gate-fed = Лови на прикормленном месте
gate-live-bait = Лови на живца
gate-ice = Лови со льда
gate-tide = Лови в прилив
gate-full-moon = Лови в полнолуние

tales-stirred = Следом развернулось что-то огромное…
tales-rose = Вода вздыбилась. Это легенда!
tales-rumoured = Новое о легенде. { $condition }
tales-now-known = Теперь известно, { $topic }.
tales-glimpsed = Вон какая спина показалась! Эту рыбу тут знают по имени: { $name }
tales-landed = { $name } у тебя в руках!

tales-old-ones = Старожилы
    .about = Каждый перерос свой вид и порой плещется на своём месте.
tales-got-away = Сорвались
    .about = Ждут там, где сошли с крючка.
tales-none-got-away = Ни одна крупная рыба от тебя пока не ушла.

named-miller = Мельник
named-ferryman = Паромщик
named-widow = Кикимора
named-hermit = Отшельник
named-smuggler = Контрабандист
named-bosun = Боцман
named-bishop = Водяной
named-one_eye = Одноглазый

tales-table-about = Сыграй ритм на дальнем забросе и мотай дальше: клюнет скорее, а нужная рыба — вчетверо вероятнее. Лёгкая приманка или тяжёлая, зависит от удилища.
tales-in-hand = в руках
lure-class-light = Лёгкая
lure-class-normal = Средняя
lure-class-heavy = Тяжёлая
band-common = Тихо, стоп, тихо
band-uncommon = Рывок, стоп, рывок
band-rare = Рывок, тихо, стоп
band-rarest = Стоп, тихо, стоп, рывок
