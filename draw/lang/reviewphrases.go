package lang

// In these phrases {a}, {b} and so on stand for other phrases.
var reviewPhrases = map[string]phrase{
	"review.optimal":      {"This play is optimal: no move loses a point.", "Тази игра е оптимална: нито един ход не губи точки."},
	"review.unbeaten":     {"No better play was found, but this one is not proven optimal.", "Не е намерена по-добра игра, но не е доказано, че тази е оптимална."},
	"review.behind":       {"This play is {1#} {1|point|points} short of the proven best.", "Тази игра е с {1#} {1|точка|точки} под доказано най-добрата."},
	"review.behind.found": {"This play is {1#} {1|point|points} short of the best found.", "Тази игра е с {1#} {1|точка|точки} под най-добрата намерена."},
	"review.worth": {
		"A move is worth about {a} points here: that is what the poorest tenth of the best play’s moves earn.",
		"Тук един ход струва около {a} точки: толкова носи най-слабата десета от ходовете на най-добрата игра.",
	},

	"loss.move":     {"Move {1} loses {a}", "Ход {1} губи {a}"},
	"loss.moves":    {"Moves {1} to {2} lose {a}", "Ходовете от {1} до {2} губят {a}"},
	"loss.points":   {"{1#} {1|point|points}", "{1#} {1|точка|точки}"},
	"loss.about":    {"about {1#} {1|point|points}", "около {1#} {1|точка|точки}"},
	"loss.proven":   {"proven", "доказано"},
	"loss.unproven": {"against the best found", "спрямо най-добрата намерена игра"},

	"mistake.tower-left-out": {"A tower left out", "Пропусната кула"},
	"mistake.wrong-partner":  {"A partner needed elsewhere", "Партньор, нужен другаде"},
	"mistake.poor-collapse":  {"Not worth its moves", "Не си струва ходовете"},
	"mistake.poor-fit":       {"A poor fit to the budget", "Лошо вместване в ходовете"},
	"mistake.wrong-height":   {"Met at the wrong height", "Среща на грешна височина"},
	"mistake.wrong-order":    {"Moves in the wrong order", "Ходове в грешен ред"},
	"mistake.spare-moves":    {"Moves for no collapse", "Ходове без срутване"},
	"mistake.wasted-moves":   {"Moves wasted", "Пропилени ходове"},
	"mistake.unplayed-moves": {"Moves left unplayed", "Неизиграни ходове"},

	"remedy.tower-left-out": {
		"Level several neighbours of a tower. Rank by points less the moves’ worth, not by points a move.",
		"Изравнявайте няколко съседа на една кула. Подреждайте по точки минус цената на ходовете, а не по точки на ход.",
	},
	"remedy.wrong-partner": {
		"Before using a tower, count what its other neighbours lose without it.",
		"Преди да използвате кула, пресметнете какво губят другите ѝ съседи без нея.",
	},
	"remedy.poor-collapse": {
		"Look for richer collapses, of any shape, and skip those that earn less a move.",
		"Търсете по-богати срутвания, с всякаква форма, и пропускайте онези, които носят по-малко на ход.",
	},
	"remedy.poor-fit": {
		"Choose the last collapses as a set, like a knapsack, so that few moves are left over.",
		"Избирайте последните срутвания заедно, като в задачата за раницата, за да остават малко ходове.",
	},
	"remedy.wrong-height": {"Meet at the median of the towers' heights.", "Изравнявайте кулите на медианата на височините им."},
	"remedy.wrong-order": {
		"Finish one collapse before starting the next, and clear what is in its way first.",
		"Завършвайте едно срутване преди следващото и първо махайте онова, което му пречи.",
	},
	"remedy.spare-moves": {
		"Spend moves on collapses; with those left over, take from towers that nothing needs.",
		"Използвайте ходовете за срутвания, а с останалите вземайте от кули, които не са нужни.",
	},
	"remedy.wasted-moves":   {"Keep track of the towers that have fallen.", "Следете кои кули вече са паднали."},
	"remedy.unplayed-moves": {"Play every move: even a plain take earns a point.", "Изиграйте всички ходове: дори едно взето кубче носи точка."},

	"compare.lead":    {"{a} scores {1#} {1|point|points} more.", "{a} печели {1#} {1|точка|точки} повече."},
	"compare.level":   {"The plays score the same, and differ in {1#} {1|place|places}.", "Двете игри имат еднакъв резултат и се различават на {1#} {1|място|места}."},
	"compare.same":    {"The plays make the same collapses, and score the same.", "Двете игри правят едни и същи срутвания и имат еднакъв резултат."},
	"compare.ahead":   {"At {a}, {b} earns {1#} {1|point|points} more, {c}", "На {a} {b} печели {1#} {1|точка|точки} повече, {c}"},
	"compare.even":    {"At {a}, {b} earns the same, {c}", "На {a} {b} печели същото, {c}"},
	"compare.as.many": {"in as many moves", "със същия брой ходове"},
	"compare.more":    {"in {1} {1|move|moves} more", "с {1} {1|ход|хода} повече"},
	"compare.fewer":   {"in {1} {1|move|moves} fewer", "с {1} {1|ход|хода} по-малко"},

	"haul.none": {"no collapse", "няма срутване"},
	"haul.one":  {"{1#} towers: {a}", "{1#} кули: {a}"},
	"haul.many": {"{1#} towers in {2#} collapses: {a}", "{1#} кули в {2#} срутвания: {a}"},

	"yield":       {"{1#} {1|point|points} in {2} {2|move|moves}", "{1#} {1|точка|точки} за {2} {2|ход|хода}"},
	"yield.brief": {"{1#} in {2}", "{1#} за {2}"},
	"yield.rated": {"{1#} {1|point|points} in {2} moves ({a} a move)", "{1#} {1|точка|точки} за {2} хода ({a} на ход)"},
	"yield.free":  {"{1#} {1|point|points} at no extra cost", "{1#} {1|точка|точки} без допълнителни ходове"},
	"towers.tile": {"({1}, {2})", "({1}, {2})"},
	"towers.one":  {"the {1} at {a}", "кулата {1} на {a}"},
	"towers.new":  {"a new tower at {a}", "нова кула на {a}"},
	"towers.many": {"{1#} towers around {a}", "{1#} кули около {a}"},
	"towers.and":  {" and ", " и "},
	"idle.this":   {"this move", "този ход"},
	"idle.these":  {"these {1} moves", "тези {1} хода"},
	"idle.some":   {"{1} of them", "{1} от тях"},

	"advice.example": {"These moves are judged together; at move {1}, for one, {a}", "Тези ходове са оценени заедно; например на ход {1} {a}"},
	"advice.among":   {"These moves are judged together; {a}", "Тези ходове са оценени заедно; {a}"},
	"advice.left.out": {
		"{a} could have fallen too, meeting at height {2}, to add {b}",
		"{a} също {1|можеше да падне|можеха да паднат}, при среща на височина {2}, и да {1|добави|добавят} {b}",
	},
	"advice.too.many": {
		"{a} {1|adds|add} {b}, but the moves earn more elsewhere; the others should have met without {1|it|them}, at height {2}",
		"{a} {1|добавя|добавят} {b}, но другаде ходовете носят повече; останалите трябваше да се срещнат без {1|нея|тях}, на височина {2}",
	},
	"advice.height": {
		"the same towers could have met at height {1} in {2} {2|move|moves}, not at {3} in {4}",
		"същите кули можеха да се срещнат на височина {1} за {2} {2|ход|хода}, а не на {3} за {4}",
	},
	"advice.order": {
		"the best play brings the same towers down in another order, at height {1} on move {2}, not at {3} on move {4}",
		"най-добрата игра събаря същите кули в друг ред: на височина {1} на ход {2}, а не на {3} на ход {4}",
	},
	"advice.partner":    {"this collapse earns {a}, but {b}", "това срутване носи {a}, но {b}"},
	"advice.needed":     {"{a} {1|was|were} needed with {b}, for {c}", "{a} {1|трябваше да падне|трябваше да паднат} заедно с {b} ({c})"},
	"advice.needed.too": {"{a} with {b}, for {c}", "{a} – с {b} ({c})"},
	"advice.apart":      {"{a} should have fallen on their own, for {b}", "{a} трябваше да паднат отделно ({b})"},
	"advice.also":       {", and ", ", а "},
	"advice.poor":       {"{a} earn {b}; {c}", "{a} носят {b}; {c}"},
	"advice.spare":      {"{a} {1|serves|serve} no collapse; {b}", "{a} не {1|води|водят} до срутване; {b}"},
	"advice.puts":       {"{a} {1|adds a cube|add cubes} for no collapse; {b}", "{a} {1|добавя кубче|добавят кубчета} без срутване; {b}"},
	"advice.wasted":     {"{a} {1|takes|take} from an empty tile; {b}", "{a} {1|взема|вземат} от празна плочка; {b}"},
	"advice.unplayed":   {"the list ends {1} {1|move|moves} early; {a}", "списъкът свършва {1} {1|ход|хода} по-рано; {a}"},
	"advice.spoilt": {
		"{a} {1|changes|change} {b} for no collapse, but it was needed with {c}, for {d}",
		"{a} {1|променя|променят} {b} без срутване, а тя трябваше да падне заедно с {c}: {d}",
	},
	"advice.fit": {
		"{a} earn {b}, but the moves left then divide badly; the best play leaves them, to have just enough for {c}, and ends {1#} ahead over the last {2#} moves",
		"{a} носят {b}, но останалите ходове се разпределят зле; най-добрата игра ги оставя, за да ѝ стигнат за {c}, и в последните {2#} хода излиза с {1#} напред",
	},
	"advice.cleared": {"the board was already clear, so a take would have cost nothing", "полето вече беше празно, така че „take“ не би струвал нищо"},
	"advice.takes":   {"plain takes from standing towers would have earned more", "обикновено вземане от стоящи кули би донесло повече"},
	"advice.spend":   {"the best play spends moves on {a}", "най-добрата игра дава ходове за {a}"},
	"advice.richer":  {"the best play earns {1#} {1|point|points} more around {a}", "най-добрата игра печели {1#} {1|точка|точки} повече около {a}"},
	"advice.new":     {"{a}, which earn {b}", "{a}, които носят {b}"},
	"advice.larger":  {"a collapse of {a}, to add {b}", "срутване на {a}, за да добави {b}"},
	"advice.several": {"the collapses around {a}, to add {b}", "срутванията около {a}, за да добави {b}"},
}
