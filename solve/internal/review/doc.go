// Package review finds where a play lost its points.
//
// Let best(k) be the score after k moves, plus the most that the others can earn. It never
// rises, and move k loses best(k−1) − best(k). Where it is equal at both ends of a range,
// nothing between them lost anything; otherwise the range is split at a solved position.
//
//	curve.go     A position's plan bounds each earlier one from below, and its ceiling each
//	             later one from above. A loss is proven if the bounds meet at both its ends.
//	follow.go    Crosses the played collapses off a plan. While the rest keeps its score, no
//	             search is needed. Moves that the plan has no place for, or that set off
//	             a collapse which it lacks, are suspects.
//	search.go    Splits each losing range at its middle suspect: first those that hold several
//	             collapses, then those that lose most. Spare work goes to unproven positions.
//	mistakes.go  Joins the losses of one collapse, or of one run of spare or wasted moves.
//	explain.go   Sets the played collapse against those of the best play that share its
//	             towers, or else finds where that play gains most.
//	kind.go      Names the difference, and holds the name to the start's price of a move.
//	hoist.go     Moves the advised collapses to the front of the better play, after any
//	             that they cannot do without.
//
// Work is counted in the solver's steps. Positions are solved in rounds of up to 32, each
// chosen before any of it is solved, so any number of cores gives the same review. To stay
// within 500 MB, at most 16 are solved at once, and 3 on a 1000×1000 board. The start gets
// all the work of a Solve. A later position is priced briefly, from the richest stars that
// would spend the budget five times; its proof still covers every star.
package review
