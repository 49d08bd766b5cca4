setting-fullscreen-about = Alt+Enter переключает в любой момент.
setting-scaling = Картинка
scaling-auto = По окну
scaling-auto-about = Целые пиксели, если так окно почти заполнено, а иначе — как можно крупнее.
scaling-whole = Целые пиксели
scaling-whole-about = Всегда самая чёткая. Всё может стать мельче, зато видно больше воды.
scaling-largest = Крупнее всего
scaling-largest-about = Всегда так крупно, как позволяет окно, но края чуть мягче.

trouble-background = В игре произошёл сбой, но играть можно дальше. Отчёт: { $path }
crash-window = Tightline не удалось открыть окно. Нужен видеодрайвер с OpenGL 2.1 или новее: установи или обнови драйвер и попробуй снова.
crash-stopped = Игра Tightline закрылась из-за ошибки.
crash-saved = Игра сохранена.
crash-unsaved = Сохранить игру сейчас не удалось. Последнее автосохранение цело.
crash-report = Отчёт: { $path }
