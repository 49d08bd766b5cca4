refusal-order-short = Для замовлення бракує риби.
refusal-order-filled = Сьогоднішнє замовлення вже здано.
refusal-nothing-to-gather = Тут нема чого збирати.
refusal-regrowing = Поки порожньо. Зазирни після { $time }.
refusal-not-at-fire = Для цього потрібне вогнище.
