package game

// Puzzles teach the game, from easy to hard. On each, taking the collapse that
// earns most a move falls short of the proven best. Their names and lessons are phrases.
var Puzzles = []Saved{
	{Puzzle: "three", Board: "2 2  6 7  8 1"},
	{Puzzle: "partners", Board: "2 3  4 8 7  2 7 8  5 8 7"},
	{Puzzle: "middle", Board: "4 3  11 3 10  14 12 2  13 8 15"},
	{Puzzle: "way", Board: "5 4  11 5 9 10  7 12 8 11  3 10 11 9  4 12 5 11"},
	{Puzzle: "rubble", Board: "5 3  8 1 2  1 9 8  9 8 2"},
	{Puzzle: "town", Board: "10 5  7 8 13 1 5  15 11 5 12 17  11 20 6 13 16  8 16 5 10 18  7 19 14 7 15"},
}
