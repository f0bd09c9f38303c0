package lang

import (
	"strconv"

	"trolls/sim"
)

// Problem words a reader's error or warning. The English is the command line's own.
func (l Lang) Problem(p *sim.Problem) string {
	wording, ok := bulgarianProblems[p.Kind]
	if l == English || !ok {
		return p.Error()
	}
	if p.Line > 0 {
		wording = "ред " + strconv.Itoa(p.Line) + " от файла: " + wording
	}
	return p.Describe(wording)
}

var bulgarianProblems = map[sim.ProblemKind]string{
	sim.BadBudget:    "намерено е „{found}“, а се очаква C, броят ходове: цяло число от 1 до {expected}",
	sim.BadSize:      "намерено е „{found}“, а се очаква N, размерът на полето: цяло число от 1 до {expected}",
	sim.BadHeight:    "ред {row}, колонка {col}: намерено е „{found}“, а се очаква височина: цяло число от 0 до {expected}",
	sim.EmptyCell:    "ред {row}, колонка {col}: клетката е празна, а се очаква височина (0 за празна плочка)",
	sim.MixedCommas:  "ред {row}: има запетая сред други разделители, а се очакват цели числа без запетая",
	sim.NoBoard:      "няма поле: текстът е празен, а се очакват C, N и N реда с височини",
	sim.NoSize:       "брой числа на реда: {found}, а се очаква само N, размерът на полето: липсва C или N",
	sim.NoHeader:     "намерена е таблица с ширина {found} без C и N: напишете над нея на два реда броя ходове и размера, {found}",
	sim.SwappedCN:    "C и N изглеждат разменени: таблицата е с ширина {found}, а N е {expected}; първо е броят ходове, после размерът",
	sim.RowLength:    "ред {row}: броят на височините е {found}, а трябва да е {expected}",
	sim.LineLength:   "броят на височините на реда с C и N е {found}, а трябва да е 0 или {expected}",
	sim.MissingRows:  "липсват редове: броят им е {found}, а трябва да е {expected}",
	sim.ExtraRow:     "има излишен ред, който започва с „{found}“; броят на редовете трябва да е {expected}",
	sim.MovesAsBoard: "намерен е ходът „{found}“, а се очаква поле: разменени ли са полето и ходовете?",
	sim.BoardAsMoves: "намерено е „{found}“, а се очаква ход: това прилича на поле; разменени ли са полето и ходовете?",
	sim.BadMove:      "намерено е „{found}“, а се очаква „put РЕД КОЛОНКА“ или „take РЕД КОЛОНКА“",
	sim.OffBoard:     "„{found}“ е извън полето: редът и колонката трябва да са от 0 до {expected}",
	sim.LongComment:  "коментарът към ход {found} надхвърля ограничението от {expected} знака",
	sim.Binary:       "намерени са двоични данни (байт {found}), а се очаква текст; запазете таблицата като CSV",
	sim.Endless:      "текстът надхвърля ограниченията: до 5 заглавни реда, до N височини на ред и до 1 MB без височина или ход",

	sim.TitleLine:       "заглавието „{found}“ е пропуснато",
	sim.EqualNeighbours: "равни съседи: ред {row}, колонка {col} и ред {row2}, колонка {col2} са с височина {found}; стоят, докато ход не изравни кула до тях",
	sim.PastContest:     "{found} е над ограничението на конкурса от {expected}",
	sim.TallTower:       "височина {found} е над ограничението на конкурса от {expected}",
	sim.LooseMoves:      "форматът на журито е по-строг: ASCII, малки букви, по един интервал и без празни редове, както в „{expected}“",
	sim.CommentLine:     "журито не би приело коментар като „{found}“: то очаква само ходове",
	sim.ExtraLines:      "„{found}“ и всичко след него е пропуснато: играта свършва на ход {expected}",
}
