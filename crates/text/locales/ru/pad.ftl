title = Блокнот для счёта
title-note = Для настоящих кубиков, до восьми игроков
prompt = { $turn }. Коснитесь графы, чтобы записать, изменить или стереть.
cell = { $name }: { $box }
cell-state =
    { $filled ->
        [yes] { $cell }, { $points }
       *[no] { $cell }, пусто
    }
written = { $cell }. Всего { $total }.
joker = Выпало пять одинаковых: джокер
clear = Стереть
enter-dice = Ввести кубики для совета или разбора
back-to-pad = Блокнот
review-turn = Разобрать этот ход
review-game = Разобрать всю партию игрока
earlier = Передвинуть вперёд: { $name }
leaves = Уходит
comes-back = Вернуть
seat-action = { $action }: { $name }
players-note = У ушедшего игрока остаётся колонка, а партия идёт без него.
done = Готово
undone = Последнее изменение отменено.
upper-sum = Верх, из 63
