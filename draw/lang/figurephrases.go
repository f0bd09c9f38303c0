package lang

var figurePhrases = map[string]phrase{
	"panel.move":    {"Move {1#}:", "Ход {1#}:"},
	"chart.best":    {"Best score still possible", "Най-добър все още възможен резултат"},
	"chart.solver":  {"Our solver", "Нашият алгоритъм"},
	"finals.score":  {"{1#} {1|point|points}", "{1#} {1|точка|точки}"},
	"finals.shared": {"Those are the grey squares.", "Те са сивите квадрати."},
	"finals.tiles": {
		"The final heights. A tile is marked where this play took more cubes than the other.",
		"Крайните височини. Отбелязани са плочките, от които тази игра е взела повече кубчета от другата.",
	},
	"finals.collapses": {
		"The final boards, with the collapses that only one play makes: {1#} for A and {2#} for B. They share {3#}.",
		"Крайните позиции със срутванията само на едната игра: {1#} на A и {2#} на B. Общите са {3#}.",
	},
}
