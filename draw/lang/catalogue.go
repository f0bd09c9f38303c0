package lang

// tables hold every phrase, by topic. The Bulgarian follows the contest's
// statement: поле, плочка, кула, кубче, ход, колонка, пропилян.
var tables = []map[string]phrase{picturePhrases, pagePhrases, editorPhrases, figurePhrases, gamePhrases, reviewPhrases}

func lookUp(key string) (phrase, bool) {
	for _, table := range tables {
		if entry, ok := table[key]; ok {
			return entry, true
		}
	}
	return phrase{}, false
}
