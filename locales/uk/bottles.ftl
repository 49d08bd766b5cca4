# Слова в пляшках і риби, якими вони стають. $word — текст самого гравця.
word-fish-name = { $noun } «{ $word }»
bottle-quoted = «{ $word }»
use-bottles = Кинути слово в пляшці
bottle-title = Слово в пляшці
bottle-about = Будь-яке слово — це риба. Напиши слово чи ім’я друга й кинь у воду. З одного слова в усіх виходить та сама риба, тож твою зможе ловити й друг.
bottle-write = Написати слово
bottle-word = Слово
bottle-album = Слова в альбомі
bottle-empty = Записка порожня. Напиши слово чи ім’я.
bottle-invisible = У записці самі невидимі знаки. Напиши слово чи ім’я.
bottle-too-long = Стільки в пляшку не влізе. Літер має бути не більше ніж { $most }.

bottle-waits = Пляшка зі словом «{ $word }» чекатиме на тебе біля води.
bottle-offer = Тобі пляшка
    .about = Хтось надіслав тобі це слово. Кинь його у воду, і вийде та сама риба, що й у відправника.
bottle-throw = Кинути у воду
bottle-decline = Не кидати

bottle-answered = Хтось її потяг
bottle-known = Це слово вже є в альбомі.
bottle-lives-here = Риба водиться саме тут.
bottle-lives-at = Риба пішла до себе, її дім — { $water }.
bottle-lives-beyond = Риба пішла до себе, її дім — { $water }. Дорога туди поки закрита, але риба зачекає.
bottle-how = Підходить вона, лише поки обрана ціллю. Решту доведеться розгадати.
bottle-pin = Обрати ціллю
bottle-strike-out = Викреслити
bottle-struck-out = Слово «{ $word }» викреслено. Кинь його знову, і риба повернеться.
bottle-not-weighed = Риба зі слова в залік не йде.

bottle-refusal-no-water = Пляшку кидають в одну з водойм долини.
bottle-refusal-in-a-match = Пляшки зачекають до кінця змагань.
bottle-refusal-full = Слів в альбомі вміщається не більше ніж { $most }. Викресли одне з невпійманих.
bottle-refusal-caught = Риба вже побувала в руках, тож слово лишається.

album-words = Слова
    .about = Клює та, що обрана ціллю
summary-home = Її дім — { $water }.
summary-home-closed = Її дім — { $water }, туди поки не дістатися.
catch-word = Із пляшки: { $word }
wrong-not-pinned = Вона підходить, лише поки вона — ціль, і не на змаганнях.
