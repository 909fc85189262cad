sentences = { $first } { $second }
list-comma = {", "}
game-over-refusal = Игра окончена: отмените ход или начните новую.
already-over =
    { $at-limit ->
        [yes] Игра окончена: достигнут предел в 1 000 000 ходов.
       *[no] Игра окончена.
    }
nothing-to-undo = Отменять нечего.
nothing-to-redo = Возвращать нечего.
undone = Ход отменён. Счёт { $score }.
move-limit = Достигнут предел в 1 000 000 ходов
game-over = { $verdict }. Игра окончена, счёт { $score }.
verdict-sentence = { $verdict }.
not-a-move = «{ $given }» — не ход.
best = Лучший
played = Сыгран
gain = +{ $points }
points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
tip-coach =
    { $by-touch ->
        [yes] Не уверены? Нажмите «Совет».
       *[no] Не уверены? Совет тренера — клавиша «?».
    }
row-heading = Ряд
row = Ряд { $row }
column = Столбец { $column }
empty = пусто
key-arrows = Стрелки
key-left-right = Влево, вправо
key-up-down = Вверх, вниз
key-space = Пробел
key-enter = Enter
key-backspace = Backspace
key-digits = { $first }–{ $last }
changed-options = { LIST($changes, style: "commas") }
unknown-option = В игре { $game } нет параметра «{ $given }», есть { $known }.
bad-seed = Номер расклада — целое число от { $least } до { $most }, а не «{ $given }».
option-out-of-range = Параметр { $option } — целое число от { $least } до { $most }, а не «{ $given }».
option-not-a-power = Параметр { $option } — степень двойки от { $least } до { $most }, а не «{ $given }».
option-not-a-word = Параметр { $option } — { LIST($words, style: "or") }, а не «{ $given }».
not-a-record = «{ $given }» — не запись партии: та начинается с «tg1.».
record-newer = Для записи в формате { $format } нужна более новая версия.
record-cut = Запись обрезана: нет конца.
record-altered =
    Запись изменена или обрезана: { $how ->
        [options] слишком много параметров
        [length] число ходов не сходится
        [move] вместо хода что-то другое
        [seats] партии игроков не сходятся в одну
        [count] счётчик ходов — не число
        [trailing] в конце лишний текст
       *[checksum] контрольная сумма не сходится
    }.
record-not-seeded = Эта партия введена вручную, её расклад не повторить.
record-too-long = В записи больше 1 000 000 ходов — это сверх предела.
text-too-long = Текст превышает предел в 10 МБ. Таких длинных записей и ссылок не бывает.
record-other-game = Это запись игры «{ $found }», а не «{ $wanted }».
record-bad-option = В записи неверный параметр.
record-refused = Ход { $number } в записи недопустим.
impossible-chance = Такое выпасть не могло.
record-impossible = Запись начинается с невозможной позиции.
