setting-fullscreen-about = Alt+Enter перемикає будь-коли.
setting-scaling = Зображення
scaling-auto = Під вікно
scaling-auto-about = Цілі пікселі, якщо так вікно майже заповнене, а інакше — якомога більше.
scaling-whole = Цілі пікселі
scaling-whole-about = Завжди найчіткіше. Усе може стати дрібнішим, зате видно більше води.
scaling-largest = Найбільше
scaling-largest-about = Завжди таке велике, як дозволяє вікно, але краї трохи м’якші.

trouble-background = У грі стався збій, але грати можна далі. Звіт: { $path }
crash-window = Tightline не вдалося відкрити вікно. Потрібен відеодрайвер з OpenGL 2.1 або новішим: встанови чи онови драйвер і спробуй знову.
crash-stopped = Гра Tightline закрилася через помилку.
crash-saved = Гру збережено.
crash-unsaved = Зберегти гру зараз не вдалося. Останнє автозбереження ціле.
crash-report = Звіт: { $path }
