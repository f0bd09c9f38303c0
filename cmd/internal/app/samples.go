package app

import "net/url"

// Example names the sample that shows a review.
const Example = "example"

// A Sample is a game that is built in. Its name stands for its link, wherever a link is taken.
type Sample struct {
	Name string
	Page string // the one that lists it, if any
	Link string
}

// Samples are all the games that are built in, but for the puzzles.
var Samples = []Sample{
	{"village", "editor", "size=6&moves=20&high=9&seed=3"},
	{"example-1", "editor", "board=2,4,1,2,3,4,5,6,7,8,9,1,8,7,1,2,3,4"},
	{"example-2", "editor", "board=4,3,1,2,3,5,6,7,9,1,8"},
	{"valley", "editor", "kind=hills&size=30&moves=200&high=200&seed=2"},
	{"contest", "editor", "size=1000&moves=1000"},

	{"town", "start", "kind=uniform&size=8&moves=30&high=20&seed=5"},
	{"hills", "start", "kind=hills&size=100&moves=300&high=1000&seed=2"},
	{"pyramid", "start", "kind=pyramid&size=100&moves=300&high=1000&seed=1"},

	// These are a greedy program's moves: it always takes the collapse that earns most a move.
	{Example, "", "size=5&moves=8&high=15&seed=71&play=t2.3,t1.4,t4.1,t0.0,t2.1x2,t2.4,t0.1"},
	// The start page shows the rules on one, and plays the other over and over.
	{"rules", "", "board=2,2,4,5,6,1&play=t1.0,p0.0"},
	{"motion", "", "size=4&moves=5&high=9&seed=4"},
}

// Size returns the N of a random sample.
func (s Sample) Size() string {
	values, _ := url.ParseQuery(s.Link) // it is one of ours
	return values.Get("size")
}
