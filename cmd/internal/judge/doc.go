// Package judge ranks solver programs as the contest's jury does, and finds where each
// is weak. cmd/trolls/README.md describes it for its users.
//
// A Contest is played into a Run, which holds only what was measured: a round for each
// board, with a result for each program. Every other figure is worked out when it is
// shown. An earlier run is read into the same type.
//
//	who plays, and on what  program.go, entries.go, board.go, boardfiles.go
//	running a program       proc, which knows nothing of the game
//	playing a round         contest.go, verdict.go, excerpt.go
//	the record              run.go, journal.go, folder.go, earlier.go, reuse.go
//	figures from it         standing.go, group.go, duel.go, notes.go, study.go
//	views                   text.go, classtext.go, json.go, tables.go; pages.go fills a site.Report
package judge
