package lang

func init() {
	for key, entry := range gamePhrases {
		catalogue[key] = entry
	}
}

var gamePhrases = map[string]phrase{
	"game.unnamed":       {"Your board", "Вашето поле"},
	"game.needs":         {"The game needs scripts, and a current browser.", "Играта изисква скриптове и съвременен браузър."},
	"game.offline":       {"The program does not answer. Your game is on disk: run trolls play to go on with it.", "Програмата не отговаря. Играта ви е запазена: пуснете trolls play, за да я продължите."},
	"game.unsaved":       {"The game could not be saved", "Играта не можа да се запази"},
	"game.gone":          {"That game is no longer there. Reload the page.", "Тази игра вече я няма. Презаредете страницата."},
	"game.robot":         {"The robot's score", "Роботът печели"},
	"game.map":           {"The whole board: click to go there", "Цялото поле: щракнете, за да отидете там"},
	"game.tower":         {"Row {1}, column {2}: height {3}", "Ред {1}, колонка {2}: височина {3}"},
	"game.put":           {"Add", "Добави"},
	"game.take":          {"Take", "Вземи"},
	"game.times":         {"How many cubes", "Колко кубчета"},
	"game.level":         {"Or bring it level with a neighbour", "Или я изравнете със съседна кула"},
	"game.cost":          {"{1#} {1|move|moves}, {2#} {2|point|points}", "{1#} {1|ход|хода}, {2#} {2|точка|точки}"},
	"game.too.far":       {"needs {1#} {1|move|moves}", "{1|трябва|трябват} {1#} {1|ход|хода}"},
	"game.falls.sooner":  {"falls sooner, at {1}", "пада по-рано, на {1}"},
	"game.level.already": {"level already", "вече са равни"},
	"game.no.tower":      {"no tower", "няма кула"},
	"game.undo":          {"Undo", "Отмени"},
	"game.redo":          {"Redo", "Повтори"},
	"game.hint":          {"Hint", "Подсказка"},
	"game.restart":       {"Start again", "Отначало"},
	"game.review":        {"Replay and review", "Запис с разбор"},
	"game.next":          {"Next puzzle", "Следваща задача"},
	"game.puzzles":       {"Puzzles, from easy to hard", "Задачи, от лесни към трудни"},
	"game.earlier":       {"Your earlier games", "Предишните ви игри"},
	"game.after":         {"after move {1#}", "след ход {1#}"},
	"game.keys.choose":   {"Choose a tower", "Избери кула"},
	"game.keys.level":    {"Level that way", "Изравни натам"},

	"hint.collapse": {"Bring the {1#} marked towers to height {2}: {3#} {3|point|points} in {4#} {4|move|moves}.", "Изравнете отбелязаните {1#} кули на височина {2}: {3#} {3|точка|точки} за {4#} {4|ход|хода}."},
	"hint.first":    {"Start with", "Започнете с"},
	"hint.takes":    {"No collapse is worth its moves now. Take a cube with each.", "Вече няма изгодно срутване. Вземайте по едно кубче на ход."},
	"hint.follow":   {"Play it for me", "Изиграй го вместо мен"},
	"gauge.whole":   {"Nothing is lost so far", "Дотук нищо не е загубено"},
	"gauge.lost":    {"Lost so far:", "Загубени дотук:"},

	"result.optimal": {"You scored {1#}: the proven best. Nobody can do better.", "Спечелихте {1#}: доказано най-доброто. Никой не може повече."},
	"result.level":   {"You scored {1#}, as much as the robot.", "Спечелихте {1#}, колкото робота."},
	"result.ahead":   {"You scored {1#}, and beat the robot by {2#}!", "Спечелихте {1#} и надминахте робота с {2#}!"},
	"result.short":   {"You scored {1#}, which is {2#} short of the proven best, {3#}.", "Спечелихте {1#}: с {2#} под доказано най-доброто, {3#}."},
	"result.behind":  {"You scored {1#}, which is {2#} short of the robot's {3#}.", "Спечелихте {1#}: с {2#} под резултата на робота, {3#}."},

	"puzzle.three": {"Three at once", "Три наведнъж"},
	"lesson.three": {
		"Pick a tower, then add or take a cube. Towers side by side fall when they come level, and each cube that goes is a point. Can two moves fell three?",
		"Изберете кула и добавете или вземете кубче. Съседни кули падат, щом се изравнят, а всяко махнато кубче е точка. Може ли два хода да съборят три кули?",
	},
	"puzzle.partners": {"Share them out", "Разпределете ги"},
	"lesson.partners": {
		"A tower falls only once. The richest collapse may use up the towers of two others.",
		"Всяка кула пада само веднъж. Най-богатото срутване може да отнеме кулите на две други.",
	},
	"puzzle.middle": {"Meet in the middle", "Среща по средата"},
	"lesson.middle": {
		"Towers that do not touch can share a height safely. Line them up first, and move the one between them last.",
		"Кули, които не се допират, може спокойно да са равни. Първо изравнете тях, а кулата помежду им местете последна.",
	},
	"puzzle.way": {"Clear the way", "Разчистете пътя"},
	"lesson.way": {
		"A tower cannot pass a neighbour's height without falling. Sometimes that neighbour must go first.",
		"Кула не може да подмине височината на съседна, без да падне. Понякога съседната трябва да се махне първа.",
	},
	"puzzle.rubble": {"Build on rubble", "Строеж върху отломки"},
	"lesson.rubble": {
		"A cube on an empty tile starts a new tower, and that can fall with its neighbours too.",
		"Кубче върху празна плочка започва нова кула, а тя също може да падне със съседите си.",
	},
	"puzzle.town": {"The whole town", "Целият град"},
	"lesson.town": {
		"Ten moves, and no advice. Weigh each collapse by its points a move, and leave none of the ten unused.",
		"Десет хода и никакви съвети. Преценявайте всяко срутване по точките на ход и не оставяйте ход неизползван.",
	},
}
